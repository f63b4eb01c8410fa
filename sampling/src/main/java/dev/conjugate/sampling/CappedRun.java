package dev.conjugate.sampling;

import dev.conjugate.sampling.draws.Accumulator;
import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.draws.Chunks;
import dev.conjugate.sampling.draws.DrawSource;
import dev.conjugate.sampling.draws.Estimate;
import dev.conjugate.sampling.proposal.Pilot;
import dev.conjugate.sampling.proposal.Proposer;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A run that relies on no log weight exceeding a ceiling, and starts again with a higher ceiling when one does. Which
 * proposal breaks the ceiling first is decided in chunk order, so restarts do not depend on threads.
 */
abstract class CappedRun implements DrawSource {
    private static final int MOST_RESTARTS = 40;

    final Target target;
    final Proposer proposer;
    final Chunks chunks;
    final Pilot pilot;

    private int restarts;

    CappedRun(Target target, Proposer proposer, Chunks chunks) {
        this.target = target;
        this.proposer = proposer;
        this.chunks = chunks;
        this.pilot = Pilot.run(target, proposer);
    }

    /** Makes the generator of one thread. */
    abstract Chunks.Generator newGenerator();

    /** Raises the ceiling above a log weight that broke it. */
    abstract void raiseCeiling(double logWeight, int restarts);

    /** Which family of random streams to use after that many restarts. */
    abstract int attempt(int restarts);

    /** Called before each pass over the draws. */
    void startPass() {}

    @Override
    public int parameters() {
        return target.support().parameters();
    }

    @Override
    public Optional<Support> support() {
        return Optional.of(target.support());
    }

    @Override
    public long[] chainLengths() {
        return new long[] {chunks.count()};
    }

    @Override
    public void forEach(Consumer<Block> consumer) {
        startPass();
        chunks.forEach(attempt(restarts), newGenerator(), consumer);
    }

    @Override
    public <A extends Accumulator<A>> A reduce(Supplier<A> factory) {
        while (true) {
            try {
                startPass();
                return chunks.reduce(attempt(restarts), this::newGenerator, factory.get());
            } catch (CeilingBroken broken) {
                if (++restarts > MOST_RESTARTS) {
                    throw new SamplingException("no envelope was found: the density rose above " + MOST_RESTARTS
                            + " ever higher ones, so its tails may be heavier than the proposal's");
                }
                raiseCeiling(broken.logWeight, restarts);
            }
        }
    }

    /** The log of a mean weight as the evidence; {@code variance} is that of its logarithm. */
    Optional<Estimate> evidence(double logMeanWeight, double variance) {
        double rounding = Pilot.roundingError(target, logMeanWeight);
        return Optional.of(new Estimate(logMeanWeight, Math.sqrt(variance + rounding * rounding)));
    }

    /** What to throw for a point whose log weight, {@code excess + shift}, is not below the ceiling. */
    static RuntimeException notBelowCeiling(double excess, double shift, Points points, int point) {
        return excess < Double.POSITIVE_INFINITY
                ? new CeilingBroken(excess + shift)
                : SamplingException.badDensity(excess, points, point);
    }

    private static final class CeilingBroken extends RuntimeException {
        private final double logWeight;

        CeilingBroken(double logWeight) {
            super("a log weight exceeds its ceiling", null, false, false);
            this.logWeight = logWeight;
        }
    }
}
