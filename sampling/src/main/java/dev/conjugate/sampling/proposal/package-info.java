/** For bringing your own proposal distribution, or writing your own sampler. */
@NullMarked
package dev.conjugate.sampling.proposal;

import org.jspecify.annotations.NullMarked;
