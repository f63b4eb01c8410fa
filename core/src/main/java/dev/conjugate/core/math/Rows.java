package dev.conjugate.core.math;

/** The checks that accumulators share. */
public final class Rows {
    private Rows() {}

    /** Returns {@code total + count * repeat}, which must fit in a {@code long}. */
    public static long total(String field, long total, long count, long repeat) {
        Checks.nonNegative("repeat", repeat);
        try {
            return Math.addExact(total, Math.multiplyExact(count, repeat));
        } catch (ArithmeticException e) {
            throw new IllegalArgumentException("the total of " + field + " must be at most " + Long.MAX_VALUE, e);
        }
    }

    /** Returns a sum, which must not have overflowed. */
    public static double finiteSum(String of, double sum) {
        if (!Double.isFinite(sum)) {
            throw new IllegalArgumentException("the sum of " + of + " overflows: give the data in another unit");
        }
        return sum;
    }

    /**
     * Returns a power of a number, raised to the least positive double if it underflowed. Data in too small a unit can
     * then be told from data with no spread, and be refused for the true reason.
     */
    public static double keptPositive(double power, double base) {
        return power == 0 && base != 0 ? Double.MIN_VALUE : power;
    }
}
