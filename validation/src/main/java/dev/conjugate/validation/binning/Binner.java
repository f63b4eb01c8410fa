package dev.conjugate.validation.binning;

import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.support.Points;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the cell of each pivot of each draw in a block. One thread uses it at a time. */
public final class Binner {
    private final Grid grid;
    private final Oddities oddities;
    private final double[][] pivots;
    private final int[][] cells;
    private @Nullable StoredValues stored;
    private @Nullable Intervals rounded;

    public Binner(Grid grid) {
        this.grid = grid;
        oddities = new Oddities(grid.pivots, grid.parameters.size());
        pivots = new double[grid.pivots.size()][Points.CAPACITY];
        cells = new int[pivots.length][Points.CAPACITY];
    }

    public Oddities oddities() {
        return oddities;
    }

    /** The cells, by pivot and draw; the arrays are reused. */
    public int[][] bin(Block block) {
        rounded = null;

        if (grid.fromCoordinates) {
            grid.truth.computePivots(block.points(), pivots);
        } else {
            if (stored == null) {
                stored = new StoredValues(grid, oddities, pivots);
            }
            oddities.weight += block.isWeighted()
                    ? Arrays.stream(block.weights(), 0, block.size()).sum()
                    : block.size();
            stored.load(block);
            if (stored.isRounded() || (pivots.length > 1 && !allFinite(block.size()))) {
                rounded = stored.place(block, cells);
                return cells;
            }
        }
        for (int k = 0; k < pivots.length; k++) {
            binExactly(block, k);
        }
        return cells;
    }

    /** About the exact probability of all values that round to this draw of the latest block. */
    public double roundingMass(int draw) {
        return rounded == null ? 0 : rounded.mass(draw);
    }

    // A proposal can draw matrices that round to singular ones, even if the posterior cannot. Their pivots are not
    // finite, and need the slower path for rounded values.
    private boolean allFinite(int count) {
        for (double[] column : pivots) {
            for (int i = 0; i < count; i++) {
                if (!Double.isFinite(column[i])) {
                    return false;
                }
            }
        }
        return true;
    }

    private void binExactly(Block block, int k) {
        Edges edges = grid.cells.get(k);
        double[] x = pivots[k];
        int[] out = cells[k];
        for (int i = 0, n = block.size(); i < n; i++) {
            int cell = edges.cellOf(x[i]);
            out[i] = cell;
            // Only the two outer cells can hold an extreme that matters, or a NaN.
            if (((cell + 1) & (Cells.COUNT - 2)) == 0 && hasWeight(block, i)) {
                noteOuter(block, k, i);
            }
        }
    }

    private void noteOuter(Block block, int k, int i) {
        double x = pivots[k][i];
        if (Double.isNaN(x)) {
            oddities.impossible(StoredValues.describe(grid, block, i));
            return;
        }
        if (!grid.fromCoordinates && pivots.length == 1) {
            if (!grid.parameters.get(0).allows(block.points().value(grid.firstColumn)[i])) {
                oddities.impossible(StoredValues.describe(grid, block, i));
            }
        }
        oddities.lowest[k] = Math.min(oddities.lowest[k], x);
        oddities.highest[k] = Math.max(oddities.highest[k], x);
    }

    /** Whether the draw could change any sum. Weights are relative to a large one. */
    public static boolean hasWeight(Block block, int draw) {
        return weight(block, draw) > 1e-16;
    }

    static double weight(Block block, int draw) {
        return block.isWeighted() ? block.weights()[draw] : 1;
    }
}
