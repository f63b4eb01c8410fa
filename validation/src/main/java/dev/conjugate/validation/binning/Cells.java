package dev.conjugate.validation.binning;

import dev.conjugate.core.distribution.Tails;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The 64 cells of one pivot, cut at its quantiles of probability Phi(j / 8) for j from -31 to 31. */
public final class Cells {
    public static final int COUNT = 64;

    private static final int MIDDLE = COUNT / 2;

    // Phi(j / 8) for the edges up to the median; the others mirror them.
    private static final double[] TAILS = IntStream.range(0, MIDDLE)
            .mapToDouble(edge -> Edges.massBelow(edge, COUNT))
            .toArray();

    private Cells() {}

    /** The edges of the cells under a law. */
    static Edges of(Tails law) {
        return Edges.atNormalScores(law, COUNT);
    }

    /** The least change in a pivot that moves its Normal score by 1, at the rate within any one cell. */
    static double leastSd(Edges edges) {
        double narrowest = Double.POSITIVE_INFINITY;
        for (int cell = 1; cell < COUNT - 1; cell++) {
            narrowest = Math.min(narrowest, edges.top(cell) - edges.top(cell - 1));
        }
        return 8 * narrowest;
    }

    /** The exact mass of cells 0 to {@code cell}. */
    public static double massUpTo(int cell) {
        return cell < MIDDLE ? TAILS[cell] : cell == COUNT - 1 ? 1 : 1 - TAILS[COUNT - 2 - cell];
    }

    public static double mass(int cell) {
        int lower = Math.min(cell, COUNT - 1 - cell);
        return TAILS[lower] - (lower == 0 ? 0 : TAILS[lower - 1]);
    }

    /** The cell of a value with that much probability below it. */
    static int withMassBelow(double probability) {
        double tail = Math.min(probability, 1 - probability);
        int found = Arrays.binarySearch(TAILS, tail);
        int cell = Math.min(found >= 0 ? found : -found - 1, MIDDLE - 1);
        return probability <= 0.5 ? cell : COUNT - 1 - cell;
    }
}
