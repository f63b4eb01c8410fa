/** Proposals, and how one is fitted from a density alone: find the mode, straighten the axes, tabulate each axis. */
@NullMarked
package dev.conjugate.sampling.proposal;

import org.jspecify.annotations.NullMarked;
