/** Lays out a result as JSON, and its description as text for a terminal. */
@NullMarked
package dev.conjugate.cli.render;

import org.jspecify.annotations.NullMarked;
