package dev.conjugate.sampling;

import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.draws.Chunks;
import dev.conjugate.sampling.draws.DrawSummary;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.draws.Estimate;
import dev.conjugate.sampling.proposal.Proposer;
import dev.conjugate.sampling.proposal.RandomBits;
import dev.conjugate.sampling.support.Points;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.rng.UniformRandomProvider;

/** One rejection-sampling job. Each chunk proposes until it has its share of accepted draws. */
final class RejectionRun extends CappedRun {
    private static final double FIRST_MARGIN = 0.02;

    private final double minimumAcceptance;
    private final AtomicLong proposals = new AtomicLong();
    private double ceiling;

    RejectionRun(Target target, Proposer proposer, Chunks chunks, double minimumAcceptance) {
        super(target, proposer, chunks);
        this.minimumAcceptance = minimumAcceptance;
        ceiling = proposer.expectedCeiling().orElse(Double.NEGATIVE_INFINITY);
        if (pilot.largestLogWeight() > ceiling) {
            // The fit promises no bound, and a full run will see larger weights than its pilot did.
            double largest = pilot.largestLogWeight();
            ceiling = largest + FIRST_MARGIN + 0.5 * (largest - pilot.logMeanWeight());
        }
        checkAcceptance(Math.exp(pilot.logMeanWeight() - ceiling));
    }

    @Override
    public Draws.Kind kind() {
        return Draws.Kind.INDEPENDENT;
    }

    @Override
    int attempt(int restarts) {
        // The old streams are known to hold an unusual proposal; fresh ones are not.
        return restarts;
    }

    @Override
    void startPass() {
        proposals.set(0);
    }

    @Override
    Chunks.Generator newGenerator() {
        Points points = proposer.newPoints();
        Block block = Block.unweighted(points);
        double[] excess = new double[Points.CAPACITY];
        return (rng, count, consumer) -> {
            long proposed = 0;
            int accepted = 0;
            while (accepted < count) {
                int n = Math.min(count - accepted, Points.CAPACITY);
                proposer.weigh(target, rng, n, ceiling, points, excess);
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
                throw notBelowCeiling(excess[i], ceiling, points, i);
            }
            if (RandomBits.fraction(bits[i]) >= Math.exp(excess[i])) {
                points.remove(i);
            }
        }
    }

    /** Passes over proposals, downwards from {@code end}, that exp(x) >= 1 + x accepts without an exponential. */
    private static int lastInDoubt(long[] bits, double[] excess, int end) {
        for (int i = end - 1; i >= 0; i--) {
            if (!(excess[i] <= 0 && RandomBits.fraction(bits[i]) < 1 + excess[i])) {
                return i;
            }
        }
        return -1;
    }

    @Override
    void raiseCeiling(double logWeight, int restarts) {
        ceiling = logWeight + FIRST_MARGIN * restarts * restarts + Math.min(1, logWeight - ceiling);
        checkAcceptance(Math.exp(pilot.logMeanWeight() - ceiling));
    }

    @Override
    public OptionalDouble acceptanceRate() {
        return OptionalDouble.of((double) chunks.count() / (double) proposals.get());
    }

    @Override
    public Optional<Estimate> logEvidence(DrawSummary summary) {
        double rate = acceptanceRate().orElseThrow();
        // One more rejection than seen keeps the error of a short run without any above zero.
        double rejected = 1 - rate + 1 / (double) proposals.get();
        return evidence(ceiling + Math.log(rate), rejected / (double) chunks.count());
    }

    private void checkAcceptance(double rate) {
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
}
