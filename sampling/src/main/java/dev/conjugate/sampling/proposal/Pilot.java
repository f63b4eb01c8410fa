package dev.conjugate.sampling.proposal;

import dev.conjugate.sampling.SamplingException;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.draws.Chunks;
import dev.conjugate.sampling.support.Points;
import java.util.function.BiConsumer;

/**
 * A short trial of a proposal, on a random stream of its own.
 *
 * @param evenness 1 for equal weights, and lower the more the largest dominate; stricter than the effective sample size
 */
public record Pilot(double largestLogWeight, double logMeanWeight, double evenness) {
    private static final long SEED = 0x5eed;
    private static final int BLOCKS = 1;
    private static final int MOST_BLOCKS = 256;

    public static Pilot run(Target target, Proposer proposer) {
        return run(target, proposer, BLOCKS, (points, logWeights) -> {});
    }

    /** Runs at least that many blocks, and more while nothing has any weight, and shows each to the observer. */
    static Pilot run(Target target, Proposer proposer, int blocks, BiConsumer<Points, double[]> observer) {
        var rng = Chunks.stream(SEED, -1);
        Points points = proposer.newPoints();
        double[] logWeights = new double[Points.CAPACITY];
        double largest = Double.NEGATIVE_INFINITY;
        double sum = 0;
        double fourthPowers = 0;
        int block = 0;
        for (; block < blocks || (sum == 0 && block < MOST_BLOCKS); block++) {
            proposer.weigh(target, rng, Points.CAPACITY, 0, points, logWeights);
            for (int i = 0; i < Points.CAPACITY; i++) {
                if (!(logWeights[i] < Double.POSITIVE_INFINITY)) {
                    throw SamplingException.badDensity(logWeights[i], points, i);
                }
                if (logWeights[i] > largest) {
                    sum *= Math.exp(largest - logWeights[i]);
                    fourthPowers *= Math.exp(4 * (largest - logWeights[i]));
                    largest = logWeights[i];
                }
                double weight = logWeights[i] == Double.NEGATIVE_INFINITY ? 0 : Math.exp(logWeights[i] - largest);
                sum += weight;
                fourthPowers += weight * weight * weight * weight;
            }
            observer.accept(points, logWeights);
        }
        double count = (double) block * Points.CAPACITY;
        if (sum == 0) {
            throw new SamplingException("the density is zero at all of " + (long) count + " trial proposals");
        }
        return new Pilot(largest, largest + Math.log(sum / count), sum * Math.cbrt(sum / fourthPowers) / count);
    }

    /** A bound on the rounding error of the target's log density where it is about {@code logDensity}. */
    public static double roundingError(Target target, double logDensity) {
        return target.roundingError() + 4 * Math.ulp(1.0) * (Math.abs(logDensity) + 16);
    }
}
