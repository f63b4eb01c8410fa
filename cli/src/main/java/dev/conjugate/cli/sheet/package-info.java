/** A sheet of an xlsx workbook as rows. */
@NullMarked
package dev.conjugate.cli.sheet;

import org.jspecify.annotations.NullMarked;
