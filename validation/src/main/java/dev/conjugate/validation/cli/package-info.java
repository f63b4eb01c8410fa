/** The command line: one class for each command, and the options that they share. */
@NullMarked
package dev.conjugate.validation.cli;

import org.jspecify.annotations.NullMarked;
