package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.math.BlockMath;
import java.util.Arrays;

/** Arithmetic on whole columns of a {@link Cloud}. */
final class Columns {
    private static final double FARTHEST = 3.5;

    private Columns() {}

    static double dot(double[] x, double[] y) {
        // Four sums, so that an addition need not wait for the last.
        double a = 0;
        double b = 0;
        double c = 0;
        double d = 0;
        int i = 0;
        for (; i + 3 < x.length; i += 4) {
            a += x[i] * y[i];
            b += x[i + 1] * y[i + 1];
            c += x[i + 2] * y[i + 2];
            d += x[i + 3] * y[i + 3];
        }
        for (; i < x.length; i++) {
            a += x[i] * y[i];
        }
        return (a + b) + (c + d);
    }

    static double mean(double[] x) {
        double even = 0;
        double odd = 0;
        for (int i = 1; i < x.length; i += 2) {
            even += x[i - 1];
            odd += x[i];
        }
        return (even + odd + (x.length % 2 == 0 ? 0 : x[x.length - 1])) / x.length;
    }

    static double[] filled(int size, double value) {
        double[] column = new double[size];
        Arrays.fill(column, value);
        return column;
    }

    static int indexOfLargest(double[] x) {
        int best = 0;
        for (int i = 1; i < x.length; i++) {
            best = x[i] > x[best] ? i : best;
        }
        return best;
    }

    static double sd(double[] x) {
        double[] deviations = affine(-mean(x), 1, x);
        return Math.sqrt(dot(deviations, deviations) / x.length);
    }

    static double[] affine(double offset, double factor, double[] x) {
        double[] out = new double[x.length];
        BlockMath.affine(offset, factor, x, out, x.length);
        return out;
    }

    static double[] product(double[] x, double[] y) {
        double[] out = new double[x.length];
        BlockMath.multiply(x, y, out, x.length);
        return out;
    }

    static double[] exp(double[] x) {
        double[] out = new double[x.length];
        BlockMath.exp(x, out, new double[x.length], x.length);
        return out;
    }

    /** Scores of mean 0 and sd 1, with outliers pulled in so that they cannot fake a correlation. */
    static double[] scores(double[] x) {
        double[] scores = standardised(x);
        for (int i = 0; i < x.length; i++) {
            scores[i] = Math.max(-FARTHEST, Math.min(scores[i], FARTHEST));
        }
        return standardised(scores);
    }

    /** The scores of the absolute values of other scores. */
    static double[] sizes(double[] scores) {
        double[] sizes = new double[scores.length];
        for (int i = 0; i < sizes.length; i++) {
            sizes[i] = Math.abs(scores[i]);
        }
        return standardised(sizes);
    }

    /** The indices from the least value to the greatest. Values that agree to about ten digits keep their order. */
    static int[] order(double[] x) {
        // Each index replaces the last bits of its value, so that a sort of plain numbers carries it along.
        long mask = 2L * Integer.highestOneBit(x.length) - 1;
        long[] keys = new long[x.length];
        for (int i = 0; i < x.length; i++) {
            long bits = Double.doubleToRawLongBits(x[i] - x[0]);
            keys[i] = ((bits < 0 ? bits ^ Long.MAX_VALUE : bits) & ~mask) | i;
        }
        Arrays.sort(keys);
        return Arrays.stream(keys).mapToInt(key -> (int) (key & mask)).toArray();
    }

    static double squaredCorrelation(double[] scores, double[] others) {
        double correlation = dot(scores, others) / scores.length;
        return correlation * correlation;
    }

    private static double[] standardised(double[] x) {
        double[] deviations = affine(-mean(x), 1, x);
        double sd = Math.sqrt(dot(deviations, deviations) / x.length);
        BlockMath.affine(0, sd > 0 ? 1 / sd : 0, deviations, deviations, x.length);
        return deviations;
    }
}
