/** The command line: one class for each command, and the options that they share. */
@NullMarked
package dev.conjugate.cli;

import org.jspecify.annotations.NullMarked;
