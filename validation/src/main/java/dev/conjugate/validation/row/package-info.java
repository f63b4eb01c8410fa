/** A model's data fields, one row of values for them, and the parsing of values that people type. */
@NullMarked
package dev.conjugate.validation.row;

import org.jspecify.annotations.NullMarked;
