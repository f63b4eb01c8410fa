package dev.conjugate.validation.battery;

import dev.conjugate.sampling.support.Points;

/** Sums the product scores g of every pair of pivots over stretches of a block. */
final class Products {
    // Per product: the sums of w g, w g^2, w^2 g and w^2 g^2.
    static final int SUMS = 4;

    // By pivot, order less one, and draw.
    private final double[][][] scores;

    Products(int pivots) {
        scores = new double[pivots > 1 ? pivots : 0][2][Points.CAPACITY];
    }

    static int count(int pivots) {
        return 2 * pivots * (pivots - 1);
    }

    void load(int[][] cells, int count) {
        for (int k = 0; k < scores.length; k++) {
            for (int order = 1; order <= 2; order++) {
                double[] table = Score.polynomial(order);
                double[] out = scores[k][order - 1];
                int[] cell = cells[k];
                for (int i = 0; i < count; i++) {
                    out[i] = table[cell[i]];
                }
            }
        }
    }

    /** Adds draws {@code from} to {@code to} of the block loaded; without weights, only to the first two sums. */
    void addTo(double[] sums, double[] weights, int from, int to) {
        int at = 0;
        for (int a = 0; a < scores.length; a++) {
            for (int b = a + 1; b < scores.length; b++) {
                for (double[] first : scores[a]) {
                    if (weights.length == 0) {
                        addUnweighted(first, scores[b][0], scores[b][1], from, to, sums, at);
                    } else {
                        addWeighted(first, scores[b][0], weights, from, to, sums, at);
                        addWeighted(first, scores[b][1], weights, from, to, sums, at + SUMS);
                    }
                    at += 2 * SUMS;
                }
            }
        }
    }

    private static void addUnweighted(double[] x, double[] y, double[] z, int from, int to, double[] sums, int at) {
        double withY = 0;
        double withYSquared = 0;
        double withZ = 0;
        double withZSquared = 0;
        for (int i = from; i < to; i++) {
            double g = x[i] * y[i];
            double h = x[i] * z[i];
            withY += g;
            withYSquared += g * g;
            withZ += h;
            withZSquared += h * h;
        }
        sums[at] += withY;
        sums[at + 1] += withYSquared;
        sums[at + SUMS] += withZ;
        sums[at + SUMS + 1] += withZSquared;
    }

    private static void addWeighted(double[] x, double[] y, double[] weights, int from, int to, double[] sums, int at) {
        double first = 0;
        double second = 0;
        double squaredFirst = 0;
        double squaredSecond = 0;
        for (int i = from; i < to; i++) {
            double g = x[i] * y[i];
            double wg = weights[i] * g;
            first += wg;
            second += wg * g;
            squaredFirst += weights[i] * wg;
            squaredSecond += wg * wg;
        }
        sums[at] += first;
        sums[at + 1] += second;
        sums[at + 2] += squaredFirst;
        sums[at + 3] += squaredSecond;
    }
}
