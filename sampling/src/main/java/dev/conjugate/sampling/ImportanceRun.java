package dev.conjugate.sampling;

import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.draws.Chunks;
import dev.conjugate.sampling.draws.DrawSummary;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.draws.Estimate;
import dev.conjugate.sampling.proposal.Proposer;
import dev.conjugate.sampling.support.Points;
import java.util.Arrays;
import java.util.Optional;

/** One importance-sampling job. Weights are stored relative to a large one, so that their squares stay finite. */
final class ImportanceRun extends CappedRun {
    private static final double HEADROOM = 100;
    private static final double LARGEST_WEIGHT = Math.exp(HEADROOM);

    private double shift;

    ImportanceRun(Target target, Proposer proposer, Chunks chunks) {
        super(target, proposer, chunks);
        // A weight of the run itself: under a poor proposal, one of the pilot's could make all others underflow.
        int count = (int) Math.min(chunks.count(), Points.CAPACITY);
        double[] logWeights = new double[Points.CAPACITY];
        proposer.weigh(target, chunks.streamOf(0, 0), count, 0, proposer.newPoints(), logWeights);
        shift = Arrays.stream(logWeights, 0, count)
                .filter(Double::isFinite)
                .max()
                .orElse(pilot.largestLogWeight());
    }

    @Override
    int attempt(int restarts) {
        // A restart only rescales the same draws.
        return 0;
    }

    @Override
    public Draws.Kind kind() {
        return Draws.Kind.WEIGHTED;
    }

    @Override
    Chunks.Generator newGenerator() {
        Points points = proposer.newPoints();
        Block block = Block.weighted(points, shift);
        double[] logWeights = block.relativeLogWeights();
        return (rng, count, consumer) -> {
            for (int left = count; left > 0; left -= Points.CAPACITY) {
                int n = Math.min(left, Points.CAPACITY);
                proposer.weigh(target, rng, n, shift, points, logWeights);
                block.computeWeights();
                if (!(block.weightSum() <= LARGEST_WEIGHT)) {
                    checkCeiling(points, logWeights);
                }
                consumer.accept(block);
            }
        };
    }

    private void checkCeiling(Points points, double[] logWeights) {
        for (int i = 0; i < points.size(); i++) {
            if (!(logWeights[i] <= HEADROOM)) {
                throw notBelowCeiling(logWeights[i], shift, points, i);
            }
        }
    }

    @Override
    void raiseCeiling(double logWeight, int restarts) {
        shift = logWeight;
    }

    @Override
    public Optional<Estimate> logEvidence(DrawSummary summary) {
        double count = (double) chunks.count();
        double relativeVariance = Math.max(0, count / summary.effectiveDraws() - 1);
        return evidence(shift + Math.log(summary.totalWeight() / count), relativeVariance / Math.max(1, count - 1));
    }
}
