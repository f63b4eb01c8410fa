package dev.conjugate.core.math;

/**
 * The lower tail of Beta(a, b) for a tiny a. It falls short of 1 by about a, so every term here is of that order, and
 * the upper tail keeps its digits.
 */
final class TinyShape {
    /** The shapes below this are tiny. */
    static final double LIMIT = 1e-3;

    /** From here on, a few terms of Stirling's series give all digits. */
    private static final int LARGE = 20;

    private TinyShape() {}

    /**
     * log P(X &le; x) by its power series, for x below about 1 / (b + 2). The shape b may be infinite.
     *
     * @param logScaled log((b + 1) x)
     */
    static double logBelow(double a, double b, double x, double bx, double logScaled) {
        double sum = 0;
        double term = 1;
        for (int n = 1; Math.abs(term) > 1e-17; n++) {
            term *= x - bx / n;
            sum += term / (a + n);
        }
        return Math.min(0, a * (logScaled - Logs.LOG_2) + logRise(a, b) - logRise(a, 1) + Math.log1p(a * sum));
    }

    /** log of Gamma(b + a) / Gamma(b) / (b + 1)^a. */
    private static double logRise(double a, double b) {
        double large = b + LARGE;
        double ratio = a / large;
        double s = 1 / ((large + a / 2) * (large + a / 2));
        double remainderSlope = -s * (1.0 / 12 - s * (1.0 / 120 - s * (1.0 / 252 - s / 240)));
        double sum = (ratio == 0 ? 0 : large * Logs.log1pMinusX(ratio))
                + (a - 0.5) * Math.log1p(ratio)
                + a * (remainderSlope + Math.log1p((LARGE - 1) / (b + 1)));
        for (int i = 0; i < LARGE; i++) {
            sum -= Logs.log1p(a / (b + i));
        }
        return sum;
    }
}
