/** Samplers that know a density and nothing else: give a {@link dev.conjugate.sampling.Target} to a {@link dev.conjugate.sampling.Sampler}. */
@NullMarked
package dev.conjugate.sampling;

import org.jspecify.annotations.NullMarked;
