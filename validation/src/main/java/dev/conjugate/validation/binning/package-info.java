/** Turns draws into cell numbers: pivots from coordinates or from rounded values, then 64 cells of known mass for each. */
@NullMarked
package dev.conjugate.validation.binning;

import org.jspecify.annotations.NullMarked;
