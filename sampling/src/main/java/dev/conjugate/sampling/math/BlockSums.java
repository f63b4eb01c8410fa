package dev.conjugate.sampling.math;

import java.util.Arrays;

/**
 * Sums over whole blocks, whose unused entries must be zero. The JIT does not vectorise a running sum of doubles, but it does
 * vectorise adding entries a fixed distance apart.
 */
public final class BlockSums {
    /** The distance between the entries that one step combines. */
    public static final int QUARTER = BlockMath.CAPACITY / 4;

    private static final int HALF = 2 * QUARTER;
    private static final int EIGHTH = QUARTER / 2;

    private BlockSums() {}

    /** Sets the entries from {@code count} on to zero. */
    public static void clearUnused(double[] x, int count) {
        Arrays.fill(x, count, BlockMath.CAPACITY, 0);
    }

    /** The sum of x; it overwrites {@code scratch}, which may be x. */
    public static double sum(double[] x, double[] scratch) {
        for (int i = 0; i < QUARTER; i++) {
            scratch[i] = (x[i] + x[i + QUARTER]) + (x[i + 2 * QUARTER] + x[i + 3 * QUARTER]);
        }
        return sumOfFirst(QUARTER, scratch);
    }

    /** The sum of x times y; it overwrites {@code scratch}. */
    public static double dot(double[] x, double[] y, double[] scratch) {
        // Four products in one step are too many for the JIT.
        for (int i = 0; i < HALF; i++) {
            scratch[i] = x[i] * y[i] + x[i + HALF] * y[i + HALF];
        }
        for (int i = 0; i < EIGHTH; i++) {
            scratch[i] = (scratch[i] + scratch[i + EIGHTH]) + (scratch[i + 2 * EIGHTH] + scratch[i + 3 * EIGHTH]);
        }
        return sumOfFirst(EIGHTH, scratch);
    }

    /** Sets each of the first {@link #QUARTER} of {@code out} to the largest of the four entries at its place in the quarters. */
    public static void largestOfQuarters(double[] x, double[] out) {
        for (int i = 0; i < QUARTER; i++) {
            out[i] = Math.max(Math.max(x[i], x[i + QUARTER]), Math.max(x[i + 2 * QUARTER], x[i + 3 * QUARTER]));
        }
    }

    private static double sumOfFirst(int count, double[] terms) {
        double even = 0;
        double odd = 0;
        for (int i = 0; i < count; i += 8) {
            even += (terms[i] + terms[i + 1]) + (terms[i + 2] + terms[i + 3]);
            odd += (terms[i + 4] + terms[i + 5]) + (terms[i + 6] + terms[i + 7]);
        }
        return even + odd;
    }
}
