package dev.conjugate.sampling;

import dev.conjugate.sampling.draws.Draws;

/** Draws from a target. Implement it to run your own algorithm through the validation suite. */
@FunctionalInterface
public interface Sampler {
    /**
     * Makes the draws; the same seed gives the same ones.
     *
     * @throws SamplingException if the sampler cannot serve this target
     */
    Draws sample(Target target, long count, long seed);

    /** Like {@link #sample}, but may leave the work to the first use of the draws, which then costs no second pass. */
    default Draws plan(Target target, long count, long seed) {
        return sample(target, count, seed);
    }
}
