package dev.conjugate.validation.binning;

import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.support.Points;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/** The interval in which each pivot of a block of rounded draws lies. NaN ends mean that it cannot be told. */
final class Intervals {
    final UniformRandomProvider rng;
    final double[][] lows;
    final double[][] highs;
    // The pivots with one parameter moved to the lower, and to the upper, end of its rounding.
    final double[][] lowered;
    final double[][] raised;
    // The most cells, and the second most, over which the rounding of any one parameter spreads a pivot.
    private final int[][] widest;
    private final int[][] secondWidest;
    private final List<Edges> edges;

    Intervals(List<Edges> edges, long seed) {
        this.edges = edges;
        int pivots = edges.size();
        widest = new int[pivots][Points.CAPACITY];
        secondWidest = new int[pivots][Points.CAPACITY];
        rng = Chunks.stream(seed, 0);
        lows = new double[pivots][Points.CAPACITY];
        highs = new double[pivots][Points.CAPACITY];
        lowered = new double[pivots][Points.CAPACITY];
        raised = new double[pivots][Points.CAPACITY];
    }

    void start(double[][] pivots, int count) {
        for (int k = 0; k < pivots.length; k++) {
            System.arraycopy(pivots[k], 0, lows[k], 0, count);
            System.arraycopy(pivots[k], 0, highs[k], 0, count);
            Arrays.fill(widest[k], 0, count, 0);
            Arrays.fill(secondWidest[k], 0, count, 0);
        }
    }

    /**
     * About how far, in sds, placing this pivot may bias a score. One coarse parameter gives an exact interval; with a
     * second, the pivot no longer follows its own law within their combined one.
     */
    double bias(int pivot, int draw) {
        int cells = secondWidest[pivot][draw];
        return cells * (cells - 1) / 128.0;
    }

    /** About the exact probability of a draw's intervals, with the density taken as flat within each cell. */
    double mass(int draw) {
        double mass = 1;
        for (int k = 0; k < lows.length; k++) {
            Edges cut = edges.get(k);
            int cell = cut.cellOf(lows[k][draw]);
            boolean isInner = cell > 0 && cell < Cells.COUNT - 1 && cell == cut.cellOf(highs[k][draw]);
            double share = isInner ? (highs[k][draw] - lows[k][draw]) / (cut.top(cell) - cut.top(cell - 1)) : 1;
            mass *= Cells.mass(cell) * (share < 1 ? share : 1);
        }
        return mass;
    }

    /** Adds the effect of the parameters last moved. There may be only one in all. */
    void widen(double[][] pivots, int count, boolean isOnly) {
        for (int k = 0; k < pivots.length; k++) {
            for (int i = 0; i < count; i++) {
                double pivot = pivots[k][i];
                double least = Math.min(lowered[k][i], raised[k][i]);
                double most = Math.max(lowered[k][i], raised[k][i]);

                if (!isOnly && least < most) {
                    int cells = edges.get(k).cellOf(most) - edges.get(k).cellOf(least);
                    secondWidest[k][i] = Math.max(secondWidest[k][i], Math.min(cells, widest[k][i]));
                    widest[k][i] = Math.max(widest[k][i], cells);
                }
                if (isOnly) {
                    lows[k][i] = least;
                    highs[k][i] = most;
                } else if (Double.isFinite(pivot)) {
                    lows[k][i] += Math.min(0, least - pivot);
                    highs[k][i] += Math.max(0, most - pivot);
                } else {
                    lows[k][i] = Math.min(lows[k][i], least);
                    highs[k][i] = Math.max(highs[k][i], most);
                }
            }
        }
    }
}
