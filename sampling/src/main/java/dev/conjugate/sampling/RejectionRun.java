package dev.conjugate.sampling;

import dev.conjugate.sampling.draws.Accumulator;
import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.draws.Estimate;
import dev.conjugate.sampling.fit.Cover;
import dev.conjugate.sampling.fit.Density;
import dev.conjugate.sampling.fit.FitException;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.parallel.RandomBits;
import dev.conjugate.sampling.support.Points;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * One rejection-sampling job. The ceiling is the log weight at which the envelope lies. Each chunk proposes until it has
 * its share of accepted draws. The first proposal above the ceiling, in chunk order, starts the whole job again.
 */
final class RejectionRun extends ProposalRun {
    private static final int MOST_RESTARTS = 40;
    private static final double FIRST_MARGIN = 0.02;

    private final double minimumAcceptance;
    private final AtomicLong proposals = new AtomicLong();
    private double ceiling;
    private int restarts;

    RejectionRun(Target target, Function<Density, Cover> fit, Chunks chunks, double minimumAcceptance) {
        super(target, fit, chunks);
        this.minimumAcceptance = minimumAcceptance;
        ceiling = cover.ceiling(chunks.count());
        checkAcceptance(cover.acceptance(ceiling));
    }

    @Override
    protected int startPass() {
        proposals.set(0);
        // Reusing streams that are known to hold an unusually heavy proposal would bias the draws.
        return restarts;
    }

    @Override
    public <A extends Accumulator<A>> A reduce(Supplier<A> factory) {
        while (true) {
            try {
                return super.reduce(factory);
            } catch (CeilingBroken broken) {
                raiseCeiling(broken.logWeight);
            }
        }
    }

    @Override
    protected Generator newGenerator() {
        Points points = cover.proposer().newPoints();
        Block block = Block.unweighted(points);
        double[] excess = new double[Points.CAPACITY];
        return (rng, count, consumer) -> {
            long proposed = 0;
            int accepted = 0;
            while (accepted < count) {
                int n = Math.min(count - accepted, Points.CAPACITY);
                weigh(rng, n, ceiling, points, excess);
                reject(rng, points, excess);
                proposed += n;
                accepted += points.size();
                if (points.size() > 0) {
                    consumer.accept(block);
                }
                // Ample slack, so that bad luck alone never stops a run.
                checkAcceptance(2 * (accepted + 50.0) / (double) proposed);
            }
            proposals.addAndGet(proposed);
        };
    }

    private void reject(UniformRandomProvider rng, Points points, double[] excess) {
        long[] bits = RandomBits.fill(rng, points);
        for (int i = lastInDoubt(bits, excess, points.size()); i >= 0; i = lastInDoubt(bits, excess, i)) {
            if (!(excess[i] <= 0)) {
                throw excess[i] < Double.POSITIVE_INFINITY
                        ? new CeilingBroken(excess[i] + ceiling)
                        : new SamplingException(FitException.badDensity(excess[i], points.valuesAt(i)));
            }
            if (RandomBits.fraction(bits[i]) >= Math.exp(excess[i])) {
                points.remove(i);
            }
        }
    }

    /** The last proposal before {@code end} that needs an exponential, or -1. Since exp(x) >= 1 + x, few do. */
    private static int lastInDoubt(long[] bits, double[] excess, int end) {
        for (int i = end - 1; i >= 0; i--) {
            if (!(excess[i] <= 0 && RandomBits.fraction(bits[i]) < 1 + excess[i])) {
                return i;
            }
        }
        return -1;
    }

    private void raiseCeiling(double logWeight) {
        if (++restarts > MOST_RESTARTS) {
            throw new SamplingException("no envelope was found: the density rose above " + MOST_RESTARTS
                    + " ever higher ones, so its tails may be heavier than the proposal's");
        }
        ceiling = logWeight + FIRST_MARGIN * restarts * restarts + Math.min(1, logWeight - ceiling);
        checkAcceptance(cover.acceptance(ceiling));
    }

    @Override
    public OptionalDouble acceptanceRate() {
        return OptionalDouble.of((double) chunks.count() / (double) proposals.get());
    }

    @Override
    public Optional<Estimate> logEvidence(Draws draws) {
        double rate = acceptanceRate().orElseThrow();
        double rejected = 1 - rate + UNSEEN_MISSES / (double) proposals.get();
        return evidence(ceiling + Math.log(rate), rejected / (double) chunks.count());
    }

    private void checkAcceptance(double rate) {
        checkAcceptance(rate, minimumAcceptance, target);
    }

    static void checkAcceptance(double rate, double minimumAcceptance, Target target) {
        if (rate < minimumAcceptance) {
            throw new SamplingException(String.format(
                    Locale.ROOT,
                    "rejection sampling would accept about %.1e of its proposals, below the minimum of %s: no envelope"
                            + " fits this %d-dimensional density closely; try importance sampling",
                    rate,
                    minimumAcceptance,
                    target.support().dimension()));
        }
    }

    private static final class CeilingBroken extends RuntimeException {
        private final double logWeight;

        CeilingBroken(double logWeight) {
            super("a log weight exceeds its ceiling", null, false, false);
            this.logWeight = logWeight;
        }
    }
}
