package dev.conjugate.sampling.math;

import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/**
 * Exponentials and logarithms of whole blocks, within two ulps.
 *
 * <p>The work is split into short loops of plain arithmetic because the JIT turns only those into vector instructions.
 * Plain arithmetic also gives the same bits before and after compilation, which equal output for equal seeds needs.
 * Input and output must be different arrays.
 */
public final class BlockMath {
    /** The number of values in a full block: enough for vector loops, few enough to stay in cache. */
    public static final int CAPACITY = 1024;

    /** A block of ones, never to be written. It saves a loop from needing a second version without a factor. */
    @SuppressWarnings("MutablePublicArray")
    public static final double[] ONES =
            DoubleStream.generate(() -> 1).limit(CAPACITY).toArray();

    private static final int TABLE_BITS = 8;
    private static final int TABLE_SIZE = 1 << TABLE_BITS;
    private static final double STEPS_PER_UNIT = TABLE_SIZE / StrictMath.log(2);
    // log(2) / TABLE_SIZE in two parts, the first short enough that its multiples are exact.
    private static final double STEP_HIGH = 0x1.62e42feep-9;
    private static final double STEP_LOW = 0x1.a39ef35793c76p-41;
    // Adding this rounds to an integer and leaves it in the low bits.
    private static final double ROUNDER = 0x1.8p52;
    // Arguments within this many steps of zero, about 177, take the fast path.
    private static final long FAST_STEPS = 1 << 16;
    private static final long LOWEST_STEP = Double.doubleToRawLongBits(ROUNDER) - FAST_STEPS;
    // The bits of 2^(j / TABLE_SIZE), less what shifting j into the exponent will add to them.
    private static final long[] POWERS_OF_TWO = LongStream.range(0, TABLE_SIZE)
            .map(j -> Double.doubleToRawLongBits(StrictMath.pow(2, (double) j / TABLE_SIZE)) - (j << (52 - TABLE_BITS)))
            .toArray();

    private BlockMath() {}

    /** Sets {@code out = exp(x)}, and overwrites {@code scratch}. */
    public static void exp(double[] x, double[] out, double[] scratch, int count) {
        exp(x, out, scratch, count, Double.MAX_VALUE);
    }

    /** Sets {@code out = min(exp(x), 1e150)}, whose square is still finite, and overwrites {@code scratch}. */
    public static void expWithFiniteSquare(double[] x, double[] out, double[] scratch, int count) {
        exp(x, out, scratch, count, 1e150);
    }

    // Results saturate instead of overflowing, so that a zero coefficient times one is zero and not NaN.
    private static void exp(double[] x, double[] out, double[] powers, int count, double largest) {
        affine(ROUNDER, STEPS_PER_UNIT, x, powers, count);
        long stepsFromLowest = 0;
        for (int i = 0; i < count; i++) {
            long steps = Double.doubleToRawLongBits(powers[i]);
            stepsFromLowest |= steps - LOWEST_STEP;
            powers[i] = Double.longBitsToDouble(
                    POWERS_OF_TWO[(int) steps & (TABLE_SIZE - 1)] + (steps << (52 - TABLE_BITS)));
        }
        for (int i = 0; i < count; i++) {
            double steps = (ROUNDER + STEPS_PER_UNIT * x[i]) - ROUNDER;
            double r = (x[i] - steps * STEP_HIGH) - steps * STEP_LOW;
            out[i] = powers[i] * (1 + (r + r * r * (0.5 + r * (1.0 / 6 + r * (1.0 / 24)))));
        }
        if ((stepsFromLowest & -(2 * FAST_STEPS)) != 0) {
            for (int i = 0; i < count; i++) {
                if (!(Math.abs(x[i]) < (FAST_STEPS - 1) / STEPS_PER_UNIT)) {
                    out[i] = Math.min(Math.exp(x[i]), largest);
                }
            }
        }
    }

    /** Sets {@code out = log(1 + x)} for x in [0, 1], as 2 atanh(x / (2 + x)), and overwrites {@code scratch}. */
    public static void log1pOfFraction(double[] x, double[] out, double[] scratch, int count) {
        // A Chebyshev fit of (atanh(s) / s - 1) / y for y = s^2 in [0, 1/9].
        for (int i = 0; i < count; i++) {
            double s = x[i] / (2 + x[i]);
            double y = s * s;
            scratch[i] = s;
            out[i] = (0.07692785032479312 + y * 0.06657072104827468)
                    + y * y * (0.06000536404795356 + y * (0.04400369243072337 + y * 0.08082022805971766));
        }
        for (int i = 0; i < count; i++) {
            double s = scratch[i];
            double y = s * s;
            double square = y * y;
            double high = (0.1428571428355438 + y * 0.11111111358713932) + square * (0.09090894718066429 + y * out[i]);
            double twice = s + s;
            out[i] = twice + twice * y * ((0.3333333333333333 + y * 0.20000000000007292) + square * high);
        }
    }

    /** Adds {@code factor * x} to {@code sum}. */
    public static void addMultiple(double factor, double[] x, double[] sum, int count) {
        for (int i = 0; i < count; i++) {
            sum[i] += factor * x[i];
        }
    }

    /** Adds {@code offset + factor * (x - anchor)} to {@code sum}. */
    public static void addLinear(double offset, double factor, double[] x, double anchor, double[] sum, int count) {
        for (int i = 0; i < count; i++) {
            sum[i] += offset + factor * (x[i] - anchor);
        }
    }

    /** Adds {@code offset + a * x + b * y} to {@code sum}. */
    public static void addLinear(double offset, double a, double[] x, double b, double[] y, double[] sum, int count) {
        for (int i = 0; i < count; i++) {
            sum[i] += offset + (a * x[i] + b * y[i]);
        }
    }

    /** Sets {@code out = x * y}; here the arrays may be the same. */
    public static void multiply(double[] x, double[] y, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = x[i] * y[i];
        }
    }

    /** Sets {@code out = offset + factor * x}; here the arrays may be the same. */
    public static void affine(double offset, double factor, double[] x, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = offset + factor * x[i];
        }
    }
}
