package dev.conjugate.sampling.draws;

import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.math.BlockSums;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.OptionalDouble;

/** Consecutive draws of one chain. Its arrays are reused, so a consumer copies what it keeps. */
public final class Block {

    private final Points points;
    private final double[] relativeLogWeights;
    private final double[] weights;
    private final double logWeightShift;

    private int chain;
    private double weightSum;
    private double squaredWeightSum;

    private Block(Points points, boolean weighted, double logWeightShift) {
        this.points = points;
        this.logWeightShift = logWeightShift;
        relativeLogWeights = new double[weighted ? Points.CAPACITY : 0];
        weights = new double[relativeLogWeights.length];
    }

    /** A block of points with both coordinates and values. */
    public static Block unweighted(Points points) {
        return new Block(points, false, 0);
    }

    /** A block of points with both coordinates and values, whose log weights are stored less {@code shift}. */
    public static Block weighted(Points points, double shift) {
        return new Block(points, true, shift);
    }

    /** A block of bare values, weighted if there is a shift for its log weights. */
    public static Block ofValues(int parameters, OptionalDouble shift) {
        return new Block(new Points(Support.reals(parameters)), shift.isPresent(), shift.orElse(0));
    }

    public Points points() {
        return points;
    }

    public int size() {
        return points.size();
    }

    public int chain() {
        return chain;
    }

    public void setChain(int chain) {
        this.chain = chain;
    }

    public boolean isWeighted() {
        return weights.length > 0;
    }

    /** The weights, on a scale common to all blocks; empty if the draws are unweighted. */
    public double[] weights() {
        return weights;
    }

    public double logWeight(int draw) {
        return isWeighted() ? relativeLogWeights[draw] + logWeightShift : 0;
    }

    /** The log weights less the shift, for a producer to fill before it calls {@link #computeWeights}. */
    public double[] relativeLogWeights() {
        return relativeLogWeights;
    }

    /** Derives the weights and their sums from the log weights. */
    public void computeWeights() {
        if (isWeighted()) {
            BlockMath.exp(relativeLogWeights, weights, points.scratch(0), size());
            BlockSums.clearUnused(weights, size());
            weightSum = BlockSums.sum(weights, points.scratch(0));
            squaredWeightSum = BlockSums.dot(weights, weights, points.scratch(0));
        }
    }

    public double weightSum() {
        return isWeighted() ? weightSum : size();
    }

    public double squaredWeightSum() {
        return isWeighted() ? squaredWeightSum : size();
    }

    /** The index of the first draw with the largest weight. */
    int heaviest() {
        int best = 0;
        for (int i = 1; i < Math.min(size(), weights.length); i++) {
            best = weights[i] > weights[best] ? i : best;
        }
        return best;
    }

    /** A copy of a column, in a scratch array, with {@code otherwise} for the draws that have no weight. */
    double[] whereWeighted(double[] column, double otherwise) {
        double[] copy = points.scratch(0);
        for (int i = 0; i < size(); i++) {
            copy[i] = weights[i] > 0 ? column[i] : otherwise;
        }
        return copy;
    }

    /** The sums of a column's distances from {@code shift}. Uses scratch 1 and 2. */
    Sums sums(double[] column, double shift) {
        double[] w = isWeighted() ? weights : BlockMath.ONES;
        double[] firsts = points.scratch(1);
        double[] seconds = points.scratch(2);
        for (int i = 0, count = size(); i < count; i++) {
            double d = column[i] - shift;
            double weighted = w[i] * d;
            firsts[i] = weighted;
            seconds[i] = weighted * d;
        }
        BlockSums.clearUnused(firsts, size());
        BlockSums.clearUnused(seconds, size());
        double second = BlockSums.sum(seconds, seconds);
        var byWeight = new PowerSums(weightSum(), BlockSums.sum(firsts, seconds), second);
        return new Sums(
                byWeight,
                isWeighted()
                        ? new PowerSums(
                                squaredWeightSum,
                                BlockSums.dot(firsts, w, seconds),
                                BlockSums.dot(firsts, firsts, seconds))
                        : byWeight);
    }

    record Sums(PowerSums byWeight, PowerSums bySquaredWeight) {}
}
