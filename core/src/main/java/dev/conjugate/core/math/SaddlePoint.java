package dev.conjugate.core.math;

import org.apache.commons.numbers.gamma.LogGamma;

/**
 * The pieces of Loader's saddle-point form of log densities ("Fast and accurate computation of binomial
 * probabilities", 2000). Differences of log-gammas lose a digit for each digit of the counts; these pieces stay small.
 */
public final class SaddlePoint {
    private SaddlePoint() {}

    /** log Gamma(x) - (x - 1/2) log x + x - log(2 pi) / 2, for positive x; 0 at infinity. */
    public static double stirlingRemainder(double x) {
        if (x < 10) {
            return LogGamma.value(x) - (x - 0.5) * Math.log(x) + x - Logs.HALF_LOG_2_PI;
        }
        double r = 1 / x;
        double s = r * r;
        double high = 1.0 / 1188 - s * (691.0 / 360360 - s * (1.0 / 156));
        return (1.0 / 12 - s * (1.0 / 360 - s * (1.0 / 1260 - s * (1.0 / 1680 - s * high)))) * r;
    }

    /** x log(x / mean) + mean - x, which is never negative; {@code mean} when x is 0. */
    public static double deviance(double x, double mean) {
        if (x == 0) {
            return mean;
        }
        double gap = mean - x;
        // log(mean / x) = 2 atanh(r). Halving keeps the sum in range.
        double r = 0.5 * gap / (x + 0.5 * gap);
        return Math.abs(r) < 0.11 ? gap * r - x * (2 * Logs.atanhMinusX(r)) : x * Logs.ratio(x, mean) + gap;
    }
}
