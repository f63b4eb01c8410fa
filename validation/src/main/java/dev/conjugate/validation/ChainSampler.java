package dev.conjugate.validation;

import dev.conjugate.validation.problem.LogDensity;

/** A Markov chain sampler, as the {@link Bench} runs it. It is called for one chain after another. */
@FunctionalInterface
public interface ChainSampler {
    /**
     * Runs one chain, from a start of its own choice. Call {@link LogDensity#endWarmUp} when the warm-up is over, or its
     * gradients count against the draws.
     *
     * @return the positions after the warm-up, indexed by draw and then coordinate
     * @throws SamplingException to decline the problem, which is then SKIPPED
     */
    double[][] sample(LogDensity density, int draws, long seed);
}
