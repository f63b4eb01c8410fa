package dev.conjugate.validation.binning;

import dev.conjugate.core.distribution.Tails;
import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.validation.problem.Pivot;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What binning notices besides cells: extremes, impossible draws, and how coarse the values are. */
public final class Oddities {
    final double[] lowest;
    final double[] highest;
    // The least tail probability among places chosen for rounded pivots.
    final double[] placedTails;
    // Per parameter, the weighted sum of the width of their rounding, in sds.
    final double[] roundingSums;
    // Per pivot, the weighted sum of the bias that placing it may cause.
    final double[] biasSums;
    // The total weight of the draws that were read from values.
    double weight;
    long lost;
    boolean exactIntervals = true;
    private @Nullable String impossible;

    private final List<Pivot> pivots;

    Oddities(List<Pivot> pivots, int parameters) {
        this.pivots = pivots;
        lowest = filled(pivots.size(), Double.POSITIVE_INFINITY);
        highest = filled(pivots.size(), Double.NEGATIVE_INFINITY);
        placedTails = filled(pivots.size(), 1);
        roundingSums = new double[parameters];
        biasSums = new double[pivots.size()];
    }

    void impossible(String description) {
        impossible = impossible == null ? description : impossible;
    }

    public void merge(Oddities later) {
        for (int k = 0; k < lowest.length; k++) {
            lowest[k] = Math.min(lowest[k], later.lowest[k]);
            highest[k] = Math.max(highest[k], later.highest[k]);
            placedTails[k] = Math.min(placedTails[k], later.placedTails[k]);
        }
        BlockMath.addMultiple(1, later.roundingSums, roundingSums, roundingSums.length);
        BlockMath.addMultiple(1, later.biasSums, biasSums, biasSums.length);
        weight += later.weight;
        lost += later.lost;
        exactIntervals &= later.exactIntervals;
        impossible = impossible == null ? later.impossible : impossible;
    }

    /** The first draw that is NaN, or has weight outside the support. */
    public Optional<String> impossible() {
        return Optional.ofNullable(impossible);
    }

    /** How many draws had a pivot lost to underflow or rounding. */
    public long lost() {
        return lost;
    }

    /** The exact probability of a value further out than the most extreme draw of a pivot. */
    public double farthestTail(int pivot) {
        // If this pivot underflowed in some draws, it is inaccurate in others, so its extremes prove nothing.
        if (lost > 0 && pivots.get(pivot).scaled()) {
            return 1;
        }
        Tails law = pivots.get(pivot).law();
        double low = lowest[pivot];
        double high = highest[pivot];
        if (low > high) {
            return placedTails[pivot];
        }
        boolean finite = Double.isFinite(low) && Double.isFinite(high);
        return Math.min(placedTails[pivot], finite ? Math.min(law.below(low), law.above(high)) : 0);
    }

    /** The mean width, in sds, of the intervals that the coarsest parameter's values stand for. */
    public double rounding() {
        return Arrays.stream(roundingSums).max().orElseThrow() / Math.max(1, weight);
    }

    /** How far, in sds, placing rounded values may bias a score: not at all where their intervals are exact. */
    public double placementBias() {
        double ofSeveral = Arrays.stream(biasSums).max().orElseThrow() / Math.max(1, weight);
        return exactIntervals ? 0 : Math.max(ofSeveral, rounding() * rounding() / 4);
    }

    private static double[] filled(int length, double value) {
        double[] array = new double[length];
        Arrays.fill(array, value);
        return array;
    }
}
