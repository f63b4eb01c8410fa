/** Tells the format of a data file by its content, and reads JSON. A library is loaded only for a file that needs it. */
@NullMarked
package dev.conjugate.cli.format;

import org.jspecify.annotations.NullMarked;
