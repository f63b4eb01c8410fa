package dev.conjugate.validation.binning;

import dev.conjugate.sampling.support.Points;
import java.util.Arrays;
import java.util.List;

/** Builds the intervals of some draws of a block, from the effect of one parameter's rounding after another. */
final class Widening {
    // The pivots of those draws with one parameter moved to the lower, and to the upper, end of its rounding.
    final double[][] lowered;
    final double[][] raised;
    // The most cells, and the second most, over which the rounding of any one parameter spreads a pivot.
    private final byte[][] widest;
    private final byte[][] secondWidest;
    private final List<Edges> edges;
    private final Intervals intervals;
    private final double[][] pivots;
    private int[] draws = {};

    Widening(List<Edges> edges, double[][] pivots, Intervals intervals) {
        this.edges = edges;
        this.pivots = pivots;
        this.intervals = intervals;
        widest = new byte[pivots.length][Points.CAPACITY];
        secondWidest = new byte[pivots.length][Points.CAPACITY];
        lowered = new double[pivots.length][Points.CAPACITY];
        raised = new double[pivots.length][Points.CAPACITY];
    }

    void start(int[] chosen) {
        draws = chosen;
        for (int k = 0; k < pivots.length; k++) {
            for (int i : draws) {
                intervals.lows[k][i] = pivots[k][i];
                intervals.highs[k][i] = pivots[k][i];
            }
            Arrays.fill(widest[k], 0, draws.length, (byte) 0);
            Arrays.fill(secondWidest[k], 0, draws.length, (byte) 0);
        }
    }

    /** Adds the effect of the parameters last moved. There may be only one in all. */
    void widen(int k, boolean isOnly) {
        double[] lows = intervals.lows[k];
        double[] highs = intervals.highs[k];
        Edges cut = edges.get(k);
        for (int j = 0; j < draws.length; j++) {
            int i = draws[j];
            double pivot = pivots[k][i];
            double least = Math.min(lowered[k][j], raised[k][j]);
            double most = Math.max(lowered[k][j], raised[k][j]);
            if (!isOnly && least < most) {
                int cells = cut.cellOf(most) - cut.cellOf(least);
                secondWidest[k][j] = (byte) Math.max(secondWidest[k][j], Math.min(cells, widest[k][j]));
                widest[k][j] = (byte) Math.max(widest[k][j], cells);
            }
            if (isOnly) {
                lows[i] = least;
                highs[i] = most;
            } else if (Double.isFinite(pivot)) {
                lows[i] += Math.min(0, least - pivot);
                highs[i] += Math.max(0, most - pivot);
            } else {
                lows[i] = Math.min(lows[i], least);
                highs[i] = Math.max(highs[i], most);
            }
        }
    }

    /**
     * About how far, in sds, placing this pivot may bias a score, as a weighted sum over the draws. One coarse parameter
     * gives an exact interval; with a second, the pivot no longer follows its own law within their combined one.
     */
    double bias(int k, double[] weights) {
        double sum = 0;
        for (int j = 0; j < draws.length; j++) {
            int cells = secondWidest[k][j];
            sum += weights[draws[j]] * cells * (cells - 1) / 128;
        }
        return sum;
    }
}
