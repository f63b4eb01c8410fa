package dev.conjugate.validation.binning;

import dev.conjugate.validation.problem.Parameter;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Learns from one column of stored values how they were rounded, and gives the interval that each stands for. Files drop
 * trailing zeros, so it is the column's most digits, and most decimal places, that count.
 */
final class Rounding {
    private static final int MOST_DIGITS = 15;
    private static final int LARGEST_POWER = 308;
    private static final double[] POWERS_OF_TEN = IntStream.rangeClosed(-LARGEST_POWER, LARGEST_POWER)
            .mapToDouble(power -> Double.parseDouble("1e" + power))
            .toArray();
    // Below this, a zero is taken for underflow, whose threshold varies among programs, and not for a short decimal.
    private static final double UNDERFLOW_PRONE = 1e-30;

    private final Parameter parameter;
    private int digits;
    private int decimals = -LARGEST_POWER;
    private boolean singlePrecision = true;
    private double smallest = Double.POSITIVE_INFINITY;
    private boolean isFullPrecision;
    // Next to a bound, rounding is too coarse to follow a singular density: all values beyond these share one interval.
    private double nearLower;
    private final double nearUpper;

    Rounding(Parameter parameter) {
        this.parameter = parameter;
        nearUpper = Parameter.nearUpper(parameter.upper());
    }

    void learn(double[] values, int count) {
        for (int i = 0; i < count && !isFullPrecision; i++) {
            double size = Math.abs(values[i]);
            if (isOrdinary(size)) {
                learn(size);
            }
        }
        nearLower = parameter.lower() == 0 && smallest < UNDERFLOW_PRONE && !isFullPrecision
                ? Math.max(1000 * smallest, Parameter.nearLower(0))
                : Parameter.nearLower(parameter.lower());
    }

    boolean isFullPrecision() {
        return isFullPrecision;
    }

    /** Whether the rounding of these values could be noticed. That of whole doubles seldom can, except beside a bound. */
    boolean matters(double[] values, int count) {
        if (!isFullPrecision || !parameter.isWiderThanRounding()) {
            return true;
        }
        if (parameter.isResolvedByDoubles()) {
            return false;
        }
        double low = Parameter.nearLower(parameter.lower()) + margin(parameter.lower());
        double high = Parameter.nearUpper(parameter.upper()) - margin(parameter.upper());
        return !Arrays.stream(values, 0, count).allMatch(x -> x > low && x < high);
    }

    /** Beyond this distance from a bound, a double holds that distance to seven digits. */
    private static double margin(double bound) {
        return Double.isFinite(bound) ? 1e7 * Math.ulp(bound) : 0;
    }

    /** The width of the interval that rounds to x. */
    double width(double x) {
        double reach = Math.abs(unrounded(x, x < 0 ? -1 : 1) - x);
        return x - reach > nearLower && x + reach < nearUpper ? 2 * reach : Math.abs(end(x, 1) - end(x, -1));
    }

    /** The end of the interval that rounds to x, below it for side -1 and above it for side 1, within the bounds. */
    double end(double x, int side) {
        double lower = parameter.lower();
        double upper = parameter.upper();
        double low = unrounded(x, -1);
        double high = unrounded(x, 1);
        if (!(high >= lower && low <= upper)) {
            return x;
        }
        if (side < 0) {
            return x <= nearLower ? lower : Math.max(lower, Math.min(low, x >= nearUpper ? nearUpper : upper));
        }
        return x >= nearUpper ? upper : Math.min(upper, Math.max(high, x <= nearLower ? nearLower : lower));
    }

    private double unrounded(double x, int side) {
        if (!Double.isFinite(x)) {
            return singlePrecision && x * side < 0 ? Math.copySign(Float.MAX_VALUE, x) : x;
        }
        double size = Math.abs(x);
        double reach = Math.max(Math.ulp(x), isFullPrecision ? 0 : 0.5 * lastPlace(size, x * side < 0));
        if (singlePrecision && size < Float.MAX_VALUE) {
            float next = Math.nextAfter((float) x, side * Double.POSITIVE_INFINITY);
            reach = Math.max(reach, Math.abs(((double) next + (float) x) / 2 - x));
        }
        return x + side * reach;
    }

    private double lastPlace(double size, boolean towardsZero) {
        if (size == 0) {
            return digits == 0 ? 1 : power(-decimals);
        }
        if (digits == 0 || !isOrdinary(size)) {
            return digits == 0 ? 0 : size * power(1 - digits);
        }
        // Just inside a power of ten, the same digits reach one place further.
        return power(-places(towardsZero ? size * (1 - 1e-15) : size));
    }

    private void learn(double size) {
        smallest = Math.min(smallest, size);
        int exponent = exponent(size);
        int places = Math.max(places(size), -exponent);
        while (places + exponent < MOST_DIGITS && !endsAt(size, places)) {
            places++;
        }
        digits = Math.max(digits, places + exponent + 1);
        decimals = Math.max(decimals, places);
        if (singlePrecision && size != (float) size) {
            boolean shortDecimal = places + exponent < MOST_DIGITS;
            singlePrecision =
                    shortDecimal && (Math.abs(size - (float) size) <= 0.5 * power(-places) || endsAt(size, places - 1));
        }
        // With a fixed number of decimals, large values show many digits while small ones are still coarse.
        isFullPrecision = digits > MOST_DIGITS && !singlePrecision && power(-decimals) < 1e-12 * smallest;
    }

    private int places(double size) {
        return Math.min(digits - 1 - exponent(size), decimals);
    }

    private static boolean endsAt(double size, int places) {
        double scaled = size * power(places);
        return Math.abs(scaled - Math.rint(scaled)) <= 3.4e-16 * scaled;
    }

    private static int exponent(double size) {
        // 78913 / 2^18 is the decimal logarithm of 2.
        int estimate = ((Math.getExponent(size) + 1) * 78913) >> 18;
        return size < power(estimate) ? estimate - 1 : estimate;
    }

    private static boolean isOrdinary(double size) {
        return size > 1e-290 && size < 1e290;
    }

    private static double power(int exponent) {
        return POWERS_OF_TEN[exponent + LARGEST_POWER];
    }
}
