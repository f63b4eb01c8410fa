package dev.conjugate.validation;

import dev.conjugate.validation.problem.LogDensity;

/** A Markov chain sampler, as the {@link Bench} runs it. It is called for one chain after another. */
@FunctionalInterface
public interface ChainSampler {
    /**
     * Runs one chain, from a start of its own choice. Its warm-up counts in its cost.
     *
     * @return the positions after the warm-up, indexed by draw and then coordinate
     * @throws dev.conjugate.sampling.SamplingException to decline the problem, which is then SKIPPED
     */
    double[][] sample(LogDensity density, int draws, long seed);
}
