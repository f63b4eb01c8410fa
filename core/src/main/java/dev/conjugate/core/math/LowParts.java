package dev.conjugate.core.math;

/** The rounding errors of sums and products. Commons' {@code DD} gives the same, but would allocate for every row. */
public final class LowParts {
    private LowParts() {}

    /** Of a + b, by Knuth's two-sum. */
    public static double ofSum(double a, double b) {
        double sum = a + b;
        double taken = sum - a;
        return (a - (sum - taken)) + (b - taken);
    }

    /** Of a b, by Dekker's method, where the factors have low parts of their own and are below 1e299. */
    public static double ofProduct(double a, double aLow, double b, double bLow) {
        double aHead = head(a);
        double bHead = head(b);
        double aTail = a - aHead;
        double bTail = b - bHead;
        return (aHead * bHead - a * b + aHead * bTail + aTail * bHead + aTail * bTail) + (a * bLow + aLow * b);
    }

    /** The leading 26 bits, whose products are exact. */
    private static double head(double x) {
        double spread = (0x1p27 + 1) * x;
        return spread - (spread - x);
    }
}
