package dev.conjugate.sampling.draws;

import dev.conjugate.sampling.math.BlockSums;
import dev.conjugate.sampling.support.Points;
import java.util.Arrays;
import java.util.OptionalDouble;
import org.apache.commons.numbers.arrays.Selection;

/**
 * The largest weights of a run, and the shape of their tail. All threads share one, since which weights are largest does
 * not depend on the order in which they arrive.
 */
final class WeightTail {
    private static final int FEWEST = 5;
    // Weights within this ratio count as equal, since a tail fitted to their small differences would mean nothing.
    private static final double TIED_RATIO = 1.1;

    // The number of weights in the tail, plus one for the weight just below it.
    private final int kept;
    private final double[] candidates;
    private int size;
    // Weights up to this are known not to be among the largest.
    private volatile double threshold;

    WeightTail(long draws) {
        kept = (int) Math.ceil(Math.min((double) draws / 5, 3 * Math.sqrt((double) draws))) + 1;
        candidates = new double[2 * kept + Points.CAPACITY];
    }

    /** Whether the largest weights are so alike that they are plainly bounded. */
    boolean isTied() {
        double[] tail = sortedTail();
        return tail[kept - 1] <= TIED_RATIO * tail[0];
    }

    double largest() {
        return sortedTail()[kept - 1];
    }

    /**
     * The generalised Pareto shape of the tail, by the estimator of Zhang and Stephens (2009) with the weak prior that
     * Pareto-smoothed importance sampling adds. Above 0.5 the weights have no variance. Empty for too few or equal weights.
     */
    OptionalDouble paretoK() {
        double[] tail = sortedTail();
        double range = tail[kept - 1] - tail[0];
        double[] excess =
                Arrays.stream(tail, 1, kept).map(w -> (w - tail[0]) / range).toArray();
        int n = excess.length;
        if (n < FEWEST || !(excess[(n + 2) / 4 - 1] > 0)) {
            return OptionalDouble.empty();
        }
        double quartile = excess[(n + 2) / 4 - 1];
        double[] thetas = new double[30 + (int) Math.sqrt(n)];
        double[] logLikelihoods = new double[thetas.length];
        for (int j = 0; j < thetas.length; j++) {
            thetas[j] = 1 + (1 - Math.sqrt(thetas.length / (j + 0.5))) / (3 * quartile);
            double shape = shape(thetas[j], excess);
            logLikelihoods[j] = n * (Math.log(-thetas[j] / shape) - shape - 1);
        }
        double best =
                Arrays.stream(logLikelihoods).filter(Double::isFinite).max().orElse(0);
        double total = 0;
        double theta = 0;
        for (int j = 0; j < thetas.length; j++) {
            double weight = Double.isFinite(logLikelihoods[j]) ? Math.exp(logLikelihoods[j] - best) : 0;
            total += weight;
            theta += weight * thetas[j];
        }
        double shape = (n * shape(theta / total, excess) + 10 * 0.5) / (n + 10);
        return Double.isNaN(shape) ? OptionalDouble.empty() : OptionalDouble.of(shape);
    }

    private static double shape(double theta, double[] excess) {
        double sum = 0;
        for (double x : excess) {
            sum += Math.log(1 - theta * x);
        }
        return sum / excess.length;
    }

    void add(Block block) {
        double[] large = block.points().scratch(0);
        double[] weights = block.weights();
        double[] largestOfFour = block.points().scratch(1);
        BlockSums.largestOfQuarters(weights, largestOfFour);
        double least = threshold;
        int count = 0;
        for (int first = 0; first < BlockSums.QUARTER; first++) {
            if (largestOfFour[first] > least) {
                count = copyAbove(least, weights, first, large, count);
            }
        }
        if (count > 0) {
            keep(large, count);
        }
    }

    private static int copyAbove(double least, double[] weights, int first, double[] large, int count) {
        for (int i = first; i < Points.CAPACITY; i += BlockSums.QUARTER) {
            if (weights[i] > least) {
                large[count++] = weights[i];
            }
        }
        return count;
    }

    private synchronized void keep(double[] weights, int count) {
        System.arraycopy(weights, 0, candidates, size, count);
        size += count;
        if (size > 2 * kept) {
            Selection.select(candidates, 0, size, size - kept);
            System.arraycopy(candidates, size - kept, candidates, 0, kept);
            size = kept;
            threshold = candidates[0];
        }
    }

    private synchronized double[] sortedTail() {
        double[] all = Arrays.copyOf(candidates, Math.max(size, kept));
        Arrays.sort(all);
        return Arrays.copyOfRange(all, all.length - kept, all.length);
    }
}
