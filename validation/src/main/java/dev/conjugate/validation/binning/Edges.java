package dev.conjugate.validation.binning;

import dev.conjugate.core.distribution.Normal;
import dev.conjugate.core.distribution.Tails;
import java.util.Arrays;

/** Cuts the line at exact quantiles whose Normal scores are evenly spaced within four sds, and finds a value's cell. */
public final class Edges {
    private static final int GUIDES = 4096;

    // Edge c is the top of cell c.
    private final double[] edges;
    // For equal steps between the outer edges, the lowest cell that a value in that step can be in.
    private final short[] guides = new short[GUIDES];
    private final double first;
    private final double stepsPerUnit;

    private Edges(double[] edges) {
        this.edges = edges;
        first = edges[0];
        double steps = GUIDES / (edges[edges.length - 2] - first);
        stepsPerUnit = Double.isFinite(steps) ? steps : 0;
        for (int c = 0; c < edges.length - 1; c++) {
            int next = c + 2 < edges.length ? step(edges[c + 1]) + 1 : GUIDES;
            Arrays.fill(guides, step(edges[c]) + 1, next, (short) (c + 1));
        }
    }

    /** The edges of an even number of cells. */
    public static Edges atNormalScores(Tails law, int cells) {
        double[] edges = new double[cells];
        for (int c = 0; c < cells - 1; c++) {
            double edge = c < cells / 2
                    ? law.quantileBelow(massBelow(c, cells))
                    : law.quantileAbove(massBelow(cells - 2 - c, cells));
            if (Double.isNaN(edge)) {
                throw new IllegalArgumentException(
                        "the exact distribution has a NaN quantile at " + massBelow(c, cells));
            }
            edges[c] = c == 0 ? edge : Math.max(edge, edges[c - 1]);
        }
        edges[cells - 1] = Double.POSITIVE_INFINITY;
        return new Edges(edges);
    }

    /** The exact mass below the top of a cell. */
    public static double massBelow(int cell, int cells) {
        return Normal.of(0, 1).cumulativeProbability((cell + 1 - cells / 2.0) * 8 / cells);
    }

    public int cells() {
        return edges.length;
    }

    /** The top of a cell; infinite for the last. */
    public double top(int cell) {
        return edges[cell];
    }

    /** The cell of a value; 0 for NaN. */
    public int cellOf(double x) {
        int cell = guides[step(x)];
        while (x > edges[cell]) {
            cell++;
        }
        return cell;
    }

    private int step(double x) {
        return Math.max(0, Math.min(GUIDES - 1, (int) ((x - first) * stepsPerUnit)));
    }
}
