package dev.conjugate.core.math;

import org.apache.commons.numbers.core.DD;

/** Logarithms and exponentials of expressions that would cancel, overflow or underflow if written out. */
public final class Logs {
    /** log 2. */
    public static final double LOG_2 = Math.log(2);

    /** log(2 pi) / 2. */
    public static final double HALF_LOG_2_PI = 0.9189385332046728;

    /** A number this far below another on the log scale vanishes in their sum. */
    public static final double NEGLIGIBLE = 40;

    private Logs() {}

    /** log(1 + x) to 2 ulp. It and {@link #expm1} avoid those of {@link Math}, which are native calls on Java 17. */
    static double log1p(double x) {
        double rounded = 1 + x;
        double log = Math.log(rounded);
        return Double.isFinite(log) ? log + (x - (rounded - 1)) / rounded : log;
    }

    /** exp(x) - 1; near 0 from the Pade approximant of degree 7. */
    static double expm1(double x) {
        if (!(Math.abs(x) < 0.5)) {
            return Math.exp(x) - 1;
        }
        double s = x * x;
        double odd = x * (0.5 + s * (5.0 / 312 + s * (1.0 / 11440 + s * (1.0 / 17297280))));
        double even = 1 + s * (3.0 / 26 + s * (5.0 / 3432 + s * (1.0 / 308880)));
        return 2 * odd / (even - odd);
    }

    /** log(1 + x) - x, to full relative precision near 0. */
    public static double log1pMinusX(double x) {
        if (!(Math.abs(x) < 0.2)) {
            return Math.log(1 + x) - x;
        }
        // log(1 + x) = 2 atanh(r), and 2 r - x = -r x.
        double r = x / (2 + x);
        return 2 * atanhMinusX(r) - r * x;
    }

    /** atanh(r) - r, for r of at most 1/9 in size. */
    static double atanhMinusX(double r) {
        double s = r * r;
        double low = 1.0 / 3 + s * (1.0 / 5 + s * (1.0 / 7 + s * (1.0 / 9)));
        double high = 1.0 / 11 + s * (1.0 / 13 + s * (1.0 / 15 + s * (1.0 / 17)));
        return r * s * (low + s * s * (s * s) * high);
    }

    /** log(1 + exp(x)). */
    public static double log1pExp(double x) {
        return Math.max(x, 0) + log1p(Math.exp(-Math.abs(x)));
    }

    /** log(1 - exp(x)) for x at most 0: the log of the opposite tail. */
    public static double complement(double x) {
        return x > -LOG_2 ? Math.log(-expm1(x)) : log1p(-Math.exp(x));
    }

    /** 1 / (1 + exp(-x)), down to the smallest double. */
    public static double logistic(double x) {
        double small = Math.exp(-Math.abs(x));
        return (x < 0 ? small : 1) / (1 + small);
    }

    /** The log of the derivative of {@link #logistic}. */
    public static double logisticSlope(double x) {
        return -2 * (logCosh(x / 2) + LOG_2);
    }

    /** log cosh x. */
    public static double logCosh(double x) {
        return Math.abs(x) + Math.log(0.5 + 0.5 * Math.exp(-2 * Math.abs(x)));
    }

    /** sinh x to a few ulp, up to 709 in size, and without a native call. */
    public static double sinh(double x) {
        double less = expm1(Math.abs(x));
        return Math.copySign((less + less / (less + 1)) / 2, x);
    }

    /** The inverse of sinh. */
    public static double asinh(double x) {
        double z = Math.abs(x);
        double square = z * z;
        return Math.copySign(
                Double.isFinite(square) ? log1p(z + square / (1 + Math.sqrt(1 + square))) : Math.log(z) + LOG_2, x);
    }

    /** log(exp(x) + exp(y)). */
    public static double sum(double x, double y) {
        double larger = Math.max(x, y);
        return Double.isInfinite(larger) ? larger : larger + log1pExp(-Math.abs(x - y));
    }

    /** log((x + amount) / x), given log x; minus infinity if nothing of x is left. */
    public static double growth(double logX, double amount) {
        double logShare = Math.log(Math.abs(amount)) - logX;
        return amount >= 0 ? log1pExp(logShare) : complement(Math.min(0, logShare));
    }

    /** log(a / b) for non-negative numbers, to full relative precision when they are close. */
    public static double ratio(double a, double b) {
        double excess = Math.abs(a - b) / Math.min(a, b);
        return Double.isFinite(excess) ? Math.copySign(log1p(excess), a - b) : Math.log(a) - Math.log(b);
    }

    /** log(a b / (c d)) for non-negative numbers, to full relative precision when the products are close. */
    public static double ratio(double a, double b, double c, double d) {
        double above = a * b;
        double below = c * d;
        if (Math.min(above, below) < 1e-305 || !Double.isFinite(above + below)) {
            return ratio(a, c) + ratio(b, d);
        }
        double roundedOff = DD.ofProduct(a, b).lo() / above - DD.ofProduct(c, d).lo() / below;
        return ratio(above, below) + (Double.isFinite(roundedOff) ? roundedOff : 0);
    }

    /** factor exp(x) for a positive factor, even where exp(x) alone is out of range. */
    public static double timesExp(double factor, double x) {
        return Math.abs(x) < 700 ? factor * Math.exp(x) : Math.exp(x + Math.log(factor));
    }
}
