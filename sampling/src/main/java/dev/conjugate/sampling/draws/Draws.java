package dev.conjugate.sampling.draws;

import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Independent, weighted or autocorrelated draws. A sampler's draws are not stored: this keeps their summary, and makes
 * them again from the seed for whoever wants more. Arrays given to the factories are not copied. Not thread-safe.
 */
public final class Draws {
    /** How the draws depend on each other, which decides how the error of a mean is estimated. */
    public enum Kind {
        /** Independent, without weights. */
        INDEPENDENT,
        /** Independent, with importance weights. */
        WEIGHTED,
        /** Markov chains that are independent of each other. They may have weights. */
        CHAINS,
        /** The walkers of one ensemble, as in emcee. They move in step, and each depends on the others. */
        ENSEMBLE,
        /** Independent runs, within which draws may depend on each other in any way, as particles do. They may have weights. */
        RUNS,
        /** One run of nested sampling: its weighted points, in order of rising likelihood. */
        NESTED;

        /** Whether the draws come in several chains, walkers or runs. */
        public boolean hasChains() {
            return this == CHAINS || this == ENSEMBLE || this == RUNS;
        }
    }

    private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;

    private final DrawSource source;
    private final Optional<Estimate> statedLogEvidence;
    private @Nullable DrawSummary summary;

    public Draws(DrawSource source) {
        this(source, Optional.empty());
    }

    private Draws(DrawSource source, Optional<Estimate> statedLogEvidence) {
        this.source = source;
        this.statedLogEvidence = statedLogEvidence;
    }

    /** Independent draws, one array per parameter. */
    public static Draws independent(double[]... parameters) {
        return stored(Kind.INDEPENDENT, new double[][][] {parameters});
    }

    /** Independent draws with unnormalised log weights, one array per parameter. */
    public static Draws weighted(double[] logWeights, double[]... parameters) {
        return stored(Kind.WEIGHTED, new double[][][] {parameters}, logWeights);
    }

    /** Markov chains of one parameter, one array per chain, without their warm-up. */
    public static Draws chains(double[]... chains) {
        return chains(Arrays.stream(chains).map(chain -> new double[][] {chain}).toArray(double[][][]::new));
    }

    /** Markov chains indexed by chain, parameter and draw, without their warm-up. */
    public static Draws chains(double[][][] chains) {
        return stored(Kind.CHAINS, chains);
    }

    /** The same with log weights, indexed by chain and draw, on one scale for all chains. */
    public static Draws weightedChains(double[][] logWeights, double[][][] chains) {
        return stored(Kind.CHAINS, chains, logWeights);
    }

    /** An ensemble indexed by walker, parameter and step, without its warm-up. */
    public static Draws ensemble(double[][][] walkers) {
        return stored(Kind.ENSEMBLE, walkers);
    }

    /** Independent runs of a particle sampler, indexed by run, parameter and particle. */
    public static Draws runs(double[][][] runs) {
        return stored(Kind.RUNS, runs);
    }

    /** The same with log weights, indexed by run and particle. Each run's weights are normalised on their own. */
    public static Draws weightedRuns(double[][] logWeights, double[][][] runs) {
        return stored(Kind.RUNS, runs, logWeights);
    }

    /** The points of one run of nested sampling in their own order, not resampled, with one array per parameter. */
    public static Draws nested(double[] logWeights, double[]... parameters) {
        return stored(Kind.NESTED, new double[][][] {parameters}, logWeights);
    }

    private static Draws stored(Kind kind, double[][][] chains, double[]... logWeights) {
        return new Draws(new ArraySource(kind, chains, logWeights));
    }

    /** These draws with their sampler's estimate of the log evidence, which the battery then tests too. */
    public Draws withLogEvidence(Estimate estimate) {
        if (!(Double.isFinite(estimate.value())
                && estimate.standardError() >= 0
                && Double.isFinite(estimate.standardError()))) {
            throw new IllegalArgumentException(
                    "the log evidence must be finite, with a finite error of at least 0, but was " + estimate);
        }
        return new Draws(source, Optional.of(estimate));
    }

    public Kind kind() {
        return source.kind();
    }

    public boolean isWeighted() {
        return source.isWeighted();
    }

    public int parameters() {
        return source.parameters();
    }

    /** See {@link DrawSource#support}. */
    public Optional<Support> support() {
        return source.support();
    }

    public long count() {
        return Arrays.stream(chainLengths()).sum();
    }

    public long[] chainLengths() {
        return source.chainLengths();
    }

    /** The mean of a parameter. Its error assumes that the draws are independent. */
    public Estimate mean(int parameter) {
        return source.mean(summary().mean(parameter), parameter);
    }

    public double standardDeviation(int parameter) {
        return summary().standardDeviation(parameter);
    }

    /** Kish's effective sample size of the weights; the number of draws if there are none. */
    public double effectiveDraws() {
        return summary().effectiveDraws();
    }

    /** The sum of the weights, on the scale of {@link Block#weights}; the number of draws if there are none. */
    public double totalWeight() {
        return summary().totalWeight();
    }

    /** The largest weight of weighted draws, on the same scale. */
    public double largestWeight() {
        return summary().tail().largest();
    }

    /** Whether the largest weights are so alike that the weights are plainly bounded. */
    public boolean hasTiedWeights() {
        return summary().tail().isTied();
    }

    /** The Pareto shape of the weights' tail; above 0.5 they have no variance. Empty for few, equal or no weights. */
    public OptionalDouble paretoK() {
        return summary().tail().paretoK();
    }

    /** The log of the integral of the target, if the sampler estimates it. */
    public Optional<Estimate> logEvidence() {
        return statedLogEvidence.or(() -> source.logEvidence(computed()));
    }

    /** The share of proposals accepted, if the sampler rejects. */
    public OptionalDouble acceptanceRate() {
        return computed().source.acceptanceRate();
    }

    /** Every draw of a parameter. */
    public double[] values(int parameter) {
        return collect((block, out) ->
                Arrays.stream(block.points().value(parameter), 0, block.size()).forEach(out));
    }

    /** Every log weight; zeros for unweighted draws. */
    public double[] logWeights() {
        return collect((block, out) ->
                IntStream.range(0, block.size()).mapToDouble(block::logWeight).forEach(out));
    }

    /**
     * Picks draws with replacement, in proportion to their weights: one array per parameter. Picks repeat, so judge the
     * weighted draws and not these.
     */
    public double[][] resample(int count, long seed) {
        if (count < 1) {
            throw new IllegalArgumentException("count must be at least 1, but was " + count);
        }
        var resampler = new Resampler(parameters(), count, summary().totalWeight(), Chunks.stream(seed, -1));
        forEach(resampler);
        return resampler.columns();
    }

    /** Shows every block, on this thread. */
    public void forEach(Consumer<Block> consumer) {
        computed().source.forEach(consumer);
    }

    /** Feeds the draws to an accumulator from the factory; a sampler that has to start again takes a new one. */
    public <A extends Accumulator<A>> A reduce(Supplier<A> factory) {
        if (summary != null) {
            return source.reduce(factory);
        }
        Accumulator.Both<DrawSummary, A> both =
                source.reduce(() -> new Accumulator.Both<>(newSummary(), factory.get()));
        summary = both.first();
        return both.second();
    }

    private DrawSummary summary() {
        if (summary == null) {
            summary = source.reduce(this::newSummary);
        }
        return summary;
    }

    /** These draws, once their first pass has been made and any error in it thrown. */
    public Draws computed() {
        summary();
        return this;
    }

    private DrawSummary newSummary() {
        return new DrawSummary(parameters(), new WeightTail(isWeighted() ? count() : 1));
    }

    private double[] collect(BiConsumer<Block, DoubleStream.Builder> part) {
        if (count() > LONGEST_ARRAY) {
            throw new IllegalStateException(count() + " draws do not fit in an array; use reduce or forEach");
        }
        DoubleStream.Builder all = DoubleStream.builder();
        forEach(block -> part.accept(block, all));
        return all.build().toArray();
    }
}
