package dev.conjugate.validation.battery;

import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.validation.binning.Cells;
import java.util.Arrays;

/** The weight, and the squared weight, in each cell of each pivot. */
final class CellWeights {
    private final double[][] weights;
    private final double[][] squares;

    CellWeights(int pivots) {
        weights = new double[pivots][Cells.COUNT];
        squares = new double[pivots][Cells.COUNT];
    }

    void add(Block block, int[][] cells) {
        int n = block.size();
        double[] w = block.weights();
        for (int k = 0; k < cells.length; k++) {
            int[] cell = cells[k];
            double[] sums = weights[k];
            double[] squared = squares[k];
            if (block.isWeighted()) {
                for (int i = 0; i < n; i++) {
                    sums[cell[i]] += w[i];
                    squared[cell[i]] += w[i] * w[i];
                }
            } else {
                for (int i = 0; i < n; i++) {
                    sums[cell[i]]++;
                }
            }
        }
    }

    void merge(CellWeights later) {
        for (int k = 0; k < weights.length; k++) {
            BlockMath.addMultiple(1, later.weights[k], weights[k], Cells.COUNT);
            BlockMath.addMultiple(1, later.squares[k], squares[k], Cells.COUNT);
        }
    }

    /** The share of the weight in each cell. */
    double[] masses(int pivot) {
        double[] masses = new double[Cells.COUNT];
        BlockMath.affine(0, 1 / Arrays.stream(weights[pivot]).sum(), weights[pivot], masses, Cells.COUNT);
        return masses;
    }

    /** For a score of one pivot, the sums of w g, w g^2, w^2 g and w^2 g^2. */
    double[] sums(Score score) {
        double[] w = weights[score.pivot()];
        double[] squared = squares[score.pivot()];
        return new double[] {score.moment(w, 1), score.moment(w, 2), score.moment(squared, 1), score.moment(squared, 2)
        };
    }
}
