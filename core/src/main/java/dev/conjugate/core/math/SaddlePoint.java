package dev.conjugate.core.math;

/**
 * The pieces of Loader's saddle-point form of log densities ("Fast and accurate computation of binomial
 * probabilities", 2000). Differences of log-gammas lose a digit for each digit of the counts; these pieces stay small.
 */
public final class SaddlePoint {
    // x times the remainder from 1 to 10, to 7e-17, as the ratio that matches it at the Chebyshev points of log x.
    private static final double[] ABOVE = {
        0.0001855060315527312,
        0.03972654975897424,
        0.5069228829494108,
        1.6870153596124537,
        2.7735106804916856,
        2.6013580907139318,
        1.484950317371336,
        0.48605313312561765,
        0.08333333333336228
    };
    private static final double[] BELOW = {
        0.030646665145669005,
        0.927351675299667,
        7.049075643982571,
        21.23566375048873,
        33.86769521338854,
        31.41071836588451,
        17.85273714074133,
        5.832637597535472,
        1
    };

    private SaddlePoint() {}

    /** log Gamma(x) - (x - 1/2) log x + x - log(2 pi) / 2, for positive x; 0 at infinity. */
    public static double stirlingRemainder(double x) {
        if (x < 1) {
            return stirlingRemainder(x + 1) + ((x + 0.5) * Logs.ratio(x + 1, x) - 1);
        }
        if (x < 10) {
            return polynomial(ABOVE, x) / (x * polynomial(BELOW, x));
        }
        double r = 1 / x;
        double s = r * r;
        double high = 1.0 / 1188 - s * (691.0 / 360360 - s * (1.0 / 156));
        return (1.0 / 12 - s * (1.0 / 360 - s * (1.0 / 1260 - s * (1.0 / 1680 - s * high)))) * r;
    }

    private static double polynomial(double[] c, double x) {
        double s = x * x;
        double even = c[0] + s * (c[2] + s * (c[4] + s * (c[6] + s * c[8])));
        return even + x * (c[1] + s * (c[3] + s * (c[5] + s * c[7])));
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
