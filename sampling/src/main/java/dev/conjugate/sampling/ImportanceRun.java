package dev.conjugate.sampling;

import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.draws.Estimate;
import dev.conjugate.sampling.fit.Cover;
import dev.conjugate.sampling.fit.Density;
import dev.conjugate.sampling.fit.FitException;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.support.Points;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;

/** One importance-sampling job. Weights are stored relative to their mean in the pilot, so that they stay finite. */
final class ImportanceRun extends ProposalRun {
    private final double shift;
    private final double largestWeight;

    ImportanceRun(Target target, Function<Density, Cover> fit, Chunks chunks) {
        super(target, fit, chunks);
        if (!(cover.importanceRisk(chunks.count()) <= 1)) {
            throw new SamplingException("the proposal does not cover the density: there is mass that " + chunks.count()
                    + " draws would seldom or never reach, so the estimates could be off by more than their errors;"
                    + " try more draws, parameters in which the density is closer to a Normal, or a wider proposal");
        }
        shift = cover.pilot().logMeanWeight();
        // A weight far above both the survey's ceiling and the error of the run shows mass that the survey missed.
        double surveyed = Math.exp(cover.ceiling(chunks.count()) - shift);
        largestWeight = Math.min(1e100, 10 * Math.max(surveyed, Math.sqrt((double) chunks.count())));
    }

    @Override
    public Draws.Kind kind() {
        return Draws.Kind.WEIGHTED;
    }

    @Override
    protected Generator newGenerator() {
        Points points = cover.proposer().newPoints();
        Block block = Block.weighted(points, shift);
        double[] logWeights = block.relativeLogWeights();
        return (rng, count, consumer) -> {
            for (int left = count; left > 0; left -= Points.CAPACITY) {
                weigh(rng, Math.min(left, Points.CAPACITY), shift, points, logWeights);
                block.computeWeights();
                if (!(block.weightSum() <= largestWeight)) {
                    checkWeights(points, logWeights);
                }
                consumer.accept(block);
            }
        };
    }

    private void checkWeights(Points points, double[] logWeights) {
        double limit = Math.log(largestWeight);
        for (int i = 0; i < points.size(); i++) {
            if (!(logWeights[i] < Double.POSITIVE_INFINITY)) {
                throw new SamplingException(FitException.badDensity(logWeights[i], points.valuesAt(i)));
            }
            if (logWeights[i] > limit) {
                throw new SamplingException("the proposal does not cover the density: a draw met mass near "
                        + Arrays.toString(points.valuesAt(i))
                        + " that the fit had missed; try a proposal that covers it");
            }
        }
    }

    @Override
    public Optional<Estimate> logEvidence(Draws draws) {
        double count = (double) chunks.count();
        double relativeVariance = Math.max(0, count / draws.effectiveDraws() - 1) + UNSEEN_MISSES / count;
        return evidence(shift + Math.log(draws.totalWeight() / count), relativeVariance / Math.max(1, count - 1));
    }
}
