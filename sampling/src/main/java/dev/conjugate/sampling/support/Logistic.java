package dev.conjugate.sampling.support;

import dev.conjugate.sampling.math.BlockMath;

/** The logistic function of a block, with both of its logarithms, each to full relative accuracy. */
final class Logistic {
    // Avoids 0 / 0. Its products are seldom subnormal, which would make them several times slower.
    private static final double TINY = 1e-100;

    private Logistic() {}

    /** Fills x = 1 / (1 + exp(-z)), log x and log(1 - x), and leaves exp(-|z|) in the first scratch array. */
    static void of(Points points, double[] z, double[] x, double[] log, double[] logComplement) {
        int n = points.size();
        double[] small = points.scratch(0);
        for (int i = 0; i < n; i++) {
            x[i] = -Math.abs(z[i]);
        }
        BlockMath.exp(x, small, points.expScratch, n);
        BlockMath.log1pOfFraction(small, log, x, n);
        for (int i = 0; i < n; i++) {
            double half = 0.5 * z[i];
            double common = log[i];
            logComplement[i] = -(Math.abs(half) + half) - common;
            log[i] = (half - Math.abs(half)) - common;
        }
        fromSmallerOdds(1, z, small, x, n);
    }

    /** The logistic function of {@code sign * z}, given exp(-|z|). */
    static void fromSmallerOdds(double sign, double[] z, double[] small, double[] x, int n) {
        // One of the two parts is zero: they choose the numerator, 1 or exp(-|z|), without a branch.
        for (int i = 0; i < n; i++) {
            double positive = Math.abs(z[i]) + sign * z[i];
            double negative = Math.abs(z[i]) - sign * z[i] + TINY;
            x[i] = (positive + negative * small[i]) / ((positive + negative) * (1 + small[i]));
        }
    }
}
