package dev.conjugate.core.math;

/**
 * Temme's uniform expansion of the tails of a {@link LogitBeta} whose shapes are both large.
 *
 * <p>With the density written as peak times exp(-z^2 / 2), the lower tail is Phi(z) - density R(z) for a power series
 * R. Its coefficients follow from the differential equation v v' = z (1 + skew v - v^2 / (a + b)) of the standardised
 * score v, so no table is needed.
 */
final class TemmeSeries {
    /** The least curvature, and the largest |z|, at which the series gives 14 digits. */
    static final double MIN_CURVATURE = 50;

    static final double MAX_Z = 3.5;

    private final double[] coefficients;

    TemmeSeries(double curvature, double asymmetry, double total) {
        double root = Math.sqrt(curvature);
        // Terms shrink like powers of 5 over the radius of convergence, sqrt(4 pi curvature).
        int terms = 2 + (int) (30 / Math.log(0.7 * root));
        double[] score = new double[terms + 1]; // v / z
        double[] square = new double[terms + 1]; // (v / z)^2
        double[] inverse = new double[terms + 1]; // z / v
        score[0] = square[0] = inverse[0] = 1;
        for (int k = 1; k <= terms; k++) {
            square[k] = 2 * (asymmetry / root * score[k - 1] - (k > 1 ? square[k - 2] / total : 0)) / (k + 2);
            double cross = 0;
            double known = 0;
            for (int i = 1; i < k; i++) {
                cross += score[i] * score[k - i];
                known += score[i] * inverse[k - i];
            }
            score[k] = (square[k] - cross) / 2;
            inverse[k] = -score[k] - known;
        }
        // Integrating z^k exp(-z^2 / 2) by parts.
        coefficients = new double[terms + 2];
        for (int k = terms; k >= 1; k--) {
            coefficients[k - 1] = inverse[k] / root + (k + 1) * coefficients[k + 1];
        }
    }

    /** R(z). */
    double at(double z) {
        double sum = 0;
        for (int k = coefficients.length - 1; k >= 0; k--) {
            sum = sum * z + coefficients[k];
        }
        return sum;
    }
}
