package dev.conjugate.validation.battery;

import dev.conjugate.sampling.draws.Block;
import dev.conjugate.validation.binning.Cells;
import java.util.Arrays;

/** One Markov chain, reduced to cell counts and product sums for each of about a hundred batches of consecutive draws. */
final class Chain {
    final int batchLength;
    // By batch, pivot and cell.
    final int[][][] counts;
    // By batch and product score.
    final double[][] productSums;
    long longestRun;

    private final double[] lastValues;
    private final int[] lastCells;
    private long run;
    // Draws that do not fill a batch are dropped from the start; the position is negative until they have passed.
    private long position;

    Chain(long length, int batches, int pivots, int parameters) {
        batchLength = Math.toIntExact(Math.max(1, length / batches));
        counts = new int[(int) (length / batchLength)][pivots][Cells.COUNT];
        productSums = new double[counts.length][Products.count(pivots)];
        position = -(length % batchLength);
        lastValues = new double[parameters];
        lastCells = new int[pivots];
        Arrays.fill(lastValues, Double.NaN);
    }

    /** Adds the next draws; {@code squareSums} collects each product score's squares. */
    void add(Block block, int[][] cells, Products products, double[] squareSums) {
        followRuns(block, cells);
        products.load(cells, block.size());
        double[] sums = new double[squareSums.length * Products.SUMS];
        int from = (int) Math.min(block.size(), Math.max(0, -position));
        position += from;
        while (from < block.size()) {
            int batch = (int) (position / batchLength);
            int to = (int) Math.min(block.size(), from + batchLength - position % batchLength);
            for (int k = 0; k < cells.length; k++) {
                for (int i = from; i < to; i++) {
                    counts[batch][k][cells[k][i]]++;
                }
            }
            Arrays.fill(sums, 0);
            products.addTo(sums, block.weights(), from, to);
            for (int s = 0; s < squareSums.length; s++) {
                productSums[batch][s] += sums[s * Products.SUMS];
                squareSums[s] += sums[s * Products.SUMS + 1];
            }
            position += to - from;
            from = to;
        }
    }

    /** The counts of a pivot's cells over batches {@code from} to {@code to}. */
    double[] cellCounts(int pivot, int from, int to) {
        double[] sums = new double[Cells.COUNT];
        for (int batch = from; batch < to; batch++) {
            for (int c = 0; c < Cells.COUNT; c++) {
                sums[c] += counts[batch][pivot][c];
            }
        }
        return sums;
    }

    // Measures how long the chain stays put. A rounded draw gets a random cell within its rounding, so its repeats must
    // be given the same cell, or a stuck chain would seem to move.
    private void followRuns(Block block, int[][] cells) {
        for (int i = 0; i < block.size(); i++) {
            boolean repeats = true;
            for (int p = 0; p < lastValues.length; p++) {
                double value = block.points().value(p)[i];
                repeats &= value == lastValues[p];
                lastValues[p] = value;
            }
            run = repeats ? run + 1 : 1;
            longestRun = Math.max(longestRun, run);
            for (int k = 0; k < cells.length; k++) {
                lastCells[k] = repeats ? lastCells[k] : cells[k][i];
                cells[k][i] = lastCells[k];
            }
        }
    }
}
