package dev.conjugate.validation.binning;

import dev.conjugate.sampling.support.Points;
import java.util.stream.IntStream;

/** The interval in which each pivot of a block of rounded draws lies. NaN ends mean that it cannot be told. */
final class Intervals {
    private static final double MARGIN = 10;

    final double[][] lows;
    final double[][] highs;
    private final Grid grid;

    Intervals(Grid grid) {
        this.grid = grid;
        lows = new double[grid.cells.size()][Points.CAPACITY];
        highs = new double[lows.length][Points.CAPACITY];
    }

    /**
     * Gives each pivot as much room on both sides as it moved when all parameters were nudged at once.
     *
     * @param nudged may be {@link #highs}
     * @return the draws for which that is not negligible, and so too rough
     */
    int[] setRoughly(double[][] pivots, double[][] nudged, int count) {
        boolean[] isCoarse = new boolean[count];
        for (int k = 0; k < pivots.length; k++) {
            setRoughly(k, pivots[k], nudged[k], isCoarse);
        }
        return IntStream.range(0, count).filter(i -> isCoarse[i]).toArray();
    }

    /** Whether these draws, whose nudged pivots come one after another, moved so little that they can speak for others. */
    boolean barelyMove(double[][] pivots, double[][] nudged, int[] draws) {
        for (int k = 0; k < pivots.length; k++) {
            for (int j = 0; j < draws.length; j++) {
                if (!(MARGIN * Math.abs(nudged[k][j] - pivots[k][draws[j]]) <= grid.negligible[k])) {
                    return false;
                }
            }
        }
        return true;
    }

    private void setRoughly(int k, double[] pivot, double[] nudged, boolean[] isCoarse) {
        double[] low = lows[k];
        double[] high = highs[k];
        double negligible = grid.negligible[k];
        for (int i = 0; i < isCoarse.length; i++) {
            double reach = Math.abs(nudged[i] - pivot[i]);
            low[i] = pivot[i] - reach;
            high[i] = pivot[i] + reach;
            isCoarse[i] |= !(reach <= negligible);
        }
    }

    /** About the exact probability of a draw's intervals, with the density taken as flat within each cell. */
    double mass(int draw) {
        double mass = 1;
        for (int k = 0; k < lows.length && mass > 0; k++) {
            Edges cut = grid.cells.get(k);
            int cell = cut.cellOf(lows[k][draw]);
            boolean isInner = cell > 0 && cell < Cells.COUNT - 1 && cell == cut.cellOf(highs[k][draw]);
            double share = isInner ? (highs[k][draw] - lows[k][draw]) / (cut.top(cell) - cut.top(cell - 1)) : 1;
            mass *= Cells.mass(cell) * (share < 1 ? share : 1);
        }
        return mass;
    }
}
