/** Probability laws that stay accurate at any shape, count, offset or unit, and far into the tails. */
@NullMarked
package dev.conjugate.core.distribution;

import org.jspecify.annotations.NullMarked;
