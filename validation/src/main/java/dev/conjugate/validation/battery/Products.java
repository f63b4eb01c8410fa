package dev.conjugate.validation.battery;

import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.support.Points;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The weighted sums of the products of the location and scale scores of every pair of pivots. Draws are gathered into full
 * blocks first, because one pass over the sums is costly when there are many pivots.
 */
final class Products {
    private static final int MANY_PIVOTS = 64;

    // The scores of this many draws stay in the cache.
    private static final int TILE = 64;

    private final int pivots;
    // By pivot, order less one, and draw. Each is multiplied by the root of the draw's weight.
    private final double[][][] scores;
    // By pivot, and then by earlier pivot and the two orders.
    private final double[][] sums;
    private final double[] roots = BlockMath.ONES.clone();
    private int size;

    Products(int pivots) {
        this.pivots = pivots > 1 ? pivots : 0;
        scores = new double[this.pivots][2][Points.CAPACITY];
        sums = new double[this.pivots][];
        Arrays.setAll(sums, a -> new double[4 * a]);
    }

    void add(Block block, int[][] cells) {
        int n = block.size();
        if (size + n > Points.CAPACITY) {
            flush();
        }
        for (int i = 0; i < n && pivots > 0 && block.isWeighted(); i++) {
            roots[i] = Math.sqrt(block.weights()[i]);
        }
        for (int k = 0; k < pivots; k++) {
            for (int order = 1; order <= 2; order++) {
                double[] table = Score.polynomial(order);
                double[] out = scores[k][order - 1];
                int[] cell = cells[k];
                for (int i = 0; i < n; i++) {
                    out[size + i] = table[cell[i]] * roots[i];
                }
            }
        }
        size += n;
    }

    void merge(Products later) {
        later.flush();
        for (int a = 0; a < pivots; a++) {
            BlockMath.addMultiple(1, later.sums[a], sums[a], sums[a].length);
        }
    }

    double sum(Score product) {
        flush();
        return sums[product.otherPivot()][4 * product.pivot() + 2 * (product.otherOrder() - 1) + product.order() - 1];
    }

    /**
     * The products that lie furthest above and below zero, for each of the three laws that a product can have.
     *
     * @param errors for each pivot, what the standard error of its products is proportional to; a pair takes the lesser
     */
    List<Score> extremes(double[] errors) {
        flush();
        double[] furthest = new double[6];
        Map<Integer, Score> found = new TreeMap<>();
        for (int a = 0; a < pivots; a++) {
            for (int at = 0; at < sums[a].length; at++) {
                int order = 1 + at % 2;
                int otherOrder = 1 + at / 2 % 2;
                double distance = Math.abs(sums[a][at]) / Math.min(errors[a], errors[at / 4]);
                int law = 2 * (order + otherOrder - 2) + (sums[a][at] > 0 ? 1 : 0);
                if (distance > furthest[law]) {
                    furthest[law] = distance;
                    found.put(law, new Score(at / 4, order, a, otherOrder));
                }
            }
        }
        return List.copyOf(found.values());
    }

    private void flush() {
        if (pivots < MANY_PIVOTS) {
            IntStream.range(0, size > 0 ? pivots : 0).forEach(this::addRow);
        } else {
            for (int first = 0; first < size; first += TILE) {
                double[][] tile = tile(first);
                IntStream.range(0, pivots).parallel().forEach(a -> addRow(a, tile));
            }
        }
        size = 0;
    }

    /** The scores of some draws, by draw and then by pivot and order. Draws past the last score 0. */
    private double[][] tile(int first) {
        double[][] tile = new double[TILE][2 * pivots];
        for (int k = 0; k < 2 * pivots; k++) {
            for (int i = first; i < Math.min(size, first + TILE); i++) {
                tile[i - first][k] = scores[k / 2][k % 2][i];
            }
        }
        return tile;
    }

    /** For many pivots. The inner loop runs along them and carries no sum, so the compiler vectorises it. */
    private void addRow(int a, double[][] tile) {
        double[] row = new double[2 * a];
        for (int order = 0; order < 2; order++) {
            Arrays.fill(row, 0);
            for (int i = 0; i < TILE; i += 2) {
                double[] one = tile[i];
                double[] next = tile[i + 1];
                double own = one[2 * a + order];
                double ownNext = next[2 * a + order];
                for (int k = 0; k < row.length; k++) {
                    row[k] += own * one[k] + ownNext * next[k];
                }
            }
            for (int k = 0; k < row.length; k++) {
                sums[a][4 * (k / 2) + 2 * order + k % 2] += row[k];
            }
        }
    }

    private void addRow(int a) {
        double[] location = scores[a][0];
        double[] scale = scores[a][1];
        for (int b = 0; b < a; b++) {
            double[] otherLocation = scores[b][0];
            double[] otherScale = scores[b][1];
            double locations = 0;
            double locationAndScale = 0;
            double scaleAndLocation = 0;
            double scales = 0;
            for (int i = 0; i < size; i++) {
                locations += location[i] * otherLocation[i];
                locationAndScale += location[i] * otherScale[i];
                scaleAndLocation += scale[i] * otherLocation[i];
                scales += scale[i] * otherScale[i];
            }
            sums[a][4 * b] += locations;
            sums[a][4 * b + 1] += locationAndScale;
            sums[a][4 * b + 2] += scaleAndLocation;
            sums[a][4 * b + 3] += scales;
        }
    }
}
