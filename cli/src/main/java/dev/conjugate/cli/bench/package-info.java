/** The bench outside the JVM: programs and their processes, folders of output, saved runs and JUnit files. */
@NullMarked
package dev.conjugate.cli.bench;

import org.jspecify.annotations.NullMarked;
