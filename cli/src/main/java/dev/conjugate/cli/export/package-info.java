/** A problem as a folder that samplers outside the JVM can run: its facts, its data, and its density in Stan and Python. */
@NullMarked
package dev.conjugate.cli.export;

import org.jspecify.annotations.NullMarked;
