/** What draws are judged against: an exact distribution, restated as independent pivots with known laws. */
@NullMarked
package dev.conjugate.validation.pivot;

import org.jspecify.annotations.NullMarked;
