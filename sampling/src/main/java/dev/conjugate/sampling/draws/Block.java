package dev.conjugate.sampling.draws;

import dev.conjugate.sampling.math.BlockMath;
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

    public void computeWeights() {
        int count = isWeighted() ? size() : 0;
        BlockMath.exp(relativeLogWeights, weights, points.scratch(0), count);
        // Two sets of sums, so that each addition need not wait for the last.
        double sumEven = 0;
        double sumOdd = count % 2 == 1 ? weights[count - 1] : 0;
        double squaresEven = 0;
        double squaresOdd = sumOdd * sumOdd;
        for (int i = 0; i < count - 1; i += 2) {
            sumEven += weights[i];
            sumOdd += weights[i + 1];
            squaresEven += weights[i] * weights[i];
            squaresOdd += weights[i + 1] * weights[i + 1];
        }
        weightSum = sumEven + sumOdd;
        squaredWeightSum = squaresEven + squaresOdd;
    }

    public double weightSum() {
        return weightSum;
    }

    public double squaredWeightSum() {
        return squaredWeightSum;
    }
}
