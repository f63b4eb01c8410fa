package dev.conjugate.core.math;

import java.util.function.DoubleUnaryOperator;
import org.apache.commons.numbers.rootfinder.BrentSolver;

/** Roots of monotone functions for which no bracket is known. */
public final class Roots {
    private Roots() {}

    /**
     * Where an increasing function crosses zero, found by doubling steps from {@code start} and then Brent's method.
     *
     * @param step the first step, which should be about the distance to the root
     * @param reach how far from {@code start} to look
     * @param tolerance the absolute error allowed in the root
     * @return the root, or an infinity on the side where it lies if it is out of reach
     */
    public static double ofIncreasing(
            DoubleUnaryOperator function, double start, double step, double reach, double tolerance) {
        double near = start;
        double atNear = function.applyAsDouble(near);
        if (atNear == 0) {
            return start;
        }
        double direction = atNear < 0 ? 1 : -1;
        for (double distance = step; ; distance *= 2) {
            double far = start + direction * Math.min(distance, reach);
            double atFar = function.applyAsDouble(far);
            if (direction * atFar >= 0) {
                return between(function, near, atNear, far, atFar, tolerance);
            }
            if (distance >= reach) {
                return direction * Double.POSITIVE_INFINITY;
            }
            near = far;
            atNear = atFar;
        }
    }

    /**
     * Where an increasing function crosses zero, to full relative precision, when not even the size of the root is
     * known. Bisecting the bits of the doubles finds its binary exponent in a dozen steps.
     */
    public static double anywhere(DoubleUnaryOperator function) {
        double atZero = function.applyAsDouble(0);
        double direction = atZero < 0 ? 1 : -1;
        double near = 0;
        double atNear = atZero;
        double far = direction * Double.POSITIVE_INFINITY;
        double atFar = far;
        for (int halvings = 0; halvings < 14; halvings++) {
            long bits = (Double.doubleToLongBits(Math.abs(near)) + Double.doubleToLongBits(Math.abs(far))) >>> 1;
            double middle = direction * Double.longBitsToDouble(bits);
            double atMiddle = function.applyAsDouble(middle);
            if (direction * atMiddle >= 0) {
                far = middle;
                atFar = atMiddle;
            } else {
                near = middle;
                atNear = atMiddle;
            }
        }
        if (near == 0 || Double.isInfinite(far)) {
            return near == 0 ? 0 : far;
        }
        return between(function, near, atNear, far, atFar, Double.MIN_VALUE);
    }

    /**
     * Where an increasing function crosses zero between two points, to full relative precision; the nearer end if it
     * does not. The points may be infinite, or many orders of magnitude apart, and the function may jump.
     */
    public static double within(DoubleUnaryOperator function, double from, double to) {
        double low = Math.max(from, -Double.MAX_VALUE);
        double high = Math.min(to, Double.MAX_VALUE);
        double atLow = function.applyAsDouble(low);
        if (atLow >= 0 || from >= to) {
            return from;
        }
        double atHigh = function.applyAsDouble(high);
        if (atHigh <= 0) {
            return to;
        }
        while (Math.nextUp(low) < high && spansMagnitudes(low, high)) {
            long bits = (Double.doubleToLongBits(Math.abs(low)) + Double.doubleToLongBits(Math.abs(high))) >>> 1;
            double middle = (low < 0 && high > 0) ? 0 : Math.copySign(Double.longBitsToDouble(bits), low + high);
            double atMiddle = function.applyAsDouble(middle);
            if (atMiddle >= 0) {
                high = middle;
                atHigh = atMiddle;
            } else {
                low = middle;
                atLow = atMiddle;
            }
        }
        return between(function, low, atLow, high, atHigh, Double.MIN_VALUE);
    }

    /** Whether halving the interval would be a slow way to find the size of a root. */
    private static boolean spansMagnitudes(double low, double high) {
        return (low < 0 && high > 0)
                ? high - low > 1e30
                : Math.max(-low, high) > 1e3 * Math.min(Math.abs(low), Math.abs(high));
    }

    private static double between(
            DoubleUnaryOperator function, double a, double atA, double b, double atB, double tolerance) {
        // The solver asks for both ends again, and cannot interpolate infinite values.
        DoubleUnaryOperator bounded =
                x -> Math.max(-1e100, Math.min(1e100, x == a ? atA : x == b ? atB : function.applyAsDouble(x)));
        return new BrentSolver(0x1p-52, tolerance, 0).findRoot(bounded, Math.min(a, b), Math.max(a, b));
    }
}
