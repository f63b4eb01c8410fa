package dev.conjugate.validation.binning;

import dev.conjugate.sampling.draws.Chunks;
import dev.conjugate.sampling.support.Points;
import org.apache.commons.rng.UniformRandomProvider;

/** The interval in which each pivot of a block of rounded draws lies. NaN ends mean that it cannot be told. */
final class Intervals {
    final UniformRandomProvider rng;
    final double[][] lows;
    final double[][] highs;
    // The pivots with one parameter moved to the lower, and to the upper, end of its rounding.
    final double[][] lowered;
    final double[][] raised;

    Intervals(int pivots, long seed) {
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
        }
    }

    /** Adds the effect of the parameter last moved. */
    void widen(double[][] pivots, int count) {
        for (int k = 0; k < pivots.length; k++) {
            for (int i = 0; i < count; i++) {
                double pivot = pivots[k][i];
                double least = Math.min(lowered[k][i], raised[k][i]);
                double most = Math.max(lowered[k][i], raised[k][i]);

                if (pivots.length > 1 && Double.isFinite(pivot)) {
                    lows[k][i] += Math.min(0, least - pivot);
                    highs[k][i] += Math.max(0, most - pivot);
                } else if (pivots.length > 1) {
                    lows[k][i] = Math.min(lows[k][i], least);
                    highs[k][i] = Math.max(highs[k][i], most);
                } else {
                    lows[k][i] = least;
                    highs[k][i] = most;
                }
            }
        }
    }
}
