/** Draws in text files: wide and long tables, Stan's output, data frames and CODA. */
@NullMarked
package dev.conjugate.cli.drawtable;

import org.jspecify.annotations.NullMarked;
