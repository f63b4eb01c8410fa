package dev.conjugate.sampling.fit;

import java.util.Arrays;

/**
 * The two-piece Normal law that fits some residuals best: one sd below its peak and another above. Fitted to it, a location
 * follows the edge of a conditional law that has one, where precision matters most.
 */
record Lean(double peak, double below, double above) {
    private static final double MOST_LOPSIDED = 30;
    private static final int BINS = 128;
    private static final double BINS_PER_SD = 24;

    static Lean of(double[] residuals) {
        double mean = Columns.mean(residuals);
        double sd = Columns.sd(residuals);
        // The count, sum and sum of squares in each bin, from which those on either side of any bin edge follow.
        double[][] sums = new double[3][BINS + 1];
        for (double residual : residuals) {
            double u = (residual - mean) / sd;
            int bin = Math.max(0, Math.min((int) (u * BINS_PER_SD + BINS / 2.0), BINS - 1));
            sums[0][bin + 1]++;
            sums[1][bin + 1] += u;
            sums[2][bin + 1] += u * u;
        }
        for (double[] sum : sums) {
            Arrays.setAll(sum, bin -> bin == 0 ? 0 : sum[bin - 1] + sum[bin]);
        }
        Lean best = new Lean(mean, sd, sd);
        for (int edge = 1; edge < BINS; edge++) {
            double at = (edge - BINS / 2.0) / BINS_PER_SD;
            double lower = squaresAbout(at, sums, edge) / residuals.length;
            double upper = squaresAbout(at, sums, BINS) / residuals.length - lower;
            double ratio = Math.max(1 / MOST_LOPSIDED, Math.min(Math.cbrt(upper / lower), MOST_LOPSIDED));
            double below = sd * Math.sqrt(lower + upper / (ratio * ratio));
            if (below * (1 + ratio) < best.below + best.above) {
                best = new Lean(mean + sd * at, below, below * ratio);
            }
        }
        return best;
    }

    private static double squaresAbout(double at, double[][] sums, int edge) {
        return Math.max(0, sums[2][edge] - 2 * at * sums[1][edge] + at * at * sums[0][edge]);
    }

    /** For each residual, the inverse of the sd on its side of the peak. */
    double[] inverseSds(double[] residuals) {
        // A lookup by the sign bit, since a branch would be mispredicted half of the time.
        double[] bySide = {1 / above, 1 / below};
        double[] inverses = new double[residuals.length];
        for (int i = 0; i < inverses.length; i++) {
            inverses[i] = bySide[(int) (Double.doubleToRawLongBits(residuals[i] - peak) >>> 63)];
        }
        return inverses;
    }

    /** The law's entropy, less a constant. */
    double entropy() {
        return Math.log(below + above);
    }
}
