package dev.conjugate.validation.binning;

import dev.conjugate.sampling.support.Points;
import java.util.stream.IntStream;

/**
 * The draws of a block that would show it if rounding mattered: an even sample, the extremes of the parameters that may
 * steer the others, and every draw with a pivot that is far out or not a number.
 */
final class Sentinels {
    private static final int STRIDE = 16;
    private static final int FIRST_PARAMETERS = 8;

    private Sentinels() {}

    static int[] among(Points values, double[][] pivots, Grid grid) {
        boolean[] isChosen = new boolean[values.size()];
        int parameters = grid.parameters.size();
        for (int p = 0; p < parameters; p++) {
            if (p < FIRST_PARAMETERS || p == parameters - 1) {
                chooseExtremes(values.value(p), isChosen);
            }
        }
        for (int k = 0; k < pivots.length; k++) {
            chooseOuter(pivots[k], grid.cells.get(k), isChosen);
        }
        return IntStream.range(0, isChosen.length)
                .filter(i -> i % STRIDE == 0 || isChosen[i])
                .toArray();
    }

    private static void chooseExtremes(double[] column, boolean[] isChosen) {
        int least = 0;
        int most = 0;
        for (int i = 0; i < isChosen.length; i++) {
            least = column[i] < column[least] ? i : least;
            most = column[i] > column[most] ? i : most;
        }
        isChosen[least] = true;
        isChosen[most] = true;
    }

    private static void chooseOuter(double[] pivot, Edges edges, boolean[] isChosen) {
        double low = edges.top(0);
        double high = edges.top(Cells.COUNT - 2);
        for (int i = 0; i < isChosen.length; i++) {
            isChosen[i] |= !(pivot[i] > low && pivot[i] < high);
        }
    }
}
