/** Draws as a stream of blocks, and the accumulators that consume them in constant memory. */
@NullMarked
package dev.conjugate.sampling.draws;

import org.jspecify.annotations.NullMarked;
