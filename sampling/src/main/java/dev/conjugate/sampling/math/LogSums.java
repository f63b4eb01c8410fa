package dev.conjugate.sampling.math;

/** Sums of numbers that are held as their logarithms. */
public final class LogSums {
    /** A term this far below another on the log scale vanishes in their sum. */
    private static final double NEGLIGIBLE = 40;

    private LogSums() {}

    /** log(exp(a) + exp(b)). */
    public static double of(double a, double b) {
        double gap = Math.abs(a - b);
        return Math.max(a, b) + (gap < NEGLIGIBLE ? Math.log(1 + Math.exp(-gap)) : 0);
    }
}
