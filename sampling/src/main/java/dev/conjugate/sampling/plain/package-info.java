/** Targets restated in the coordinates that a user would write. */
@NullMarked
package dev.conjugate.sampling.plain;

import org.jspecify.annotations.NullMarked;
