/** The exact posterior beside the simulated ones. */
@NullMarked
package dev.conjugate.validation.compare;

import org.jspecify.annotations.NullMarked;
