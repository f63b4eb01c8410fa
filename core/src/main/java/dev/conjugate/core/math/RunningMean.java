package dev.conjugate.core.math;

/**
 * A weighted mean, held as the sum of two doubles. For data near 1e9 with a spread of 1e-3, one double would leave only
 * four digits for the distance between two means, and that distance is what updates and merges square.
 */
public final class RunningMean {
    private double high;
    private double low;

    /** The weighted mean of a double and a mean in two parts. At least one weight is positive. */
    public static double pooled(double mean, double weight, double otherHigh, double otherLow, double otherWeight) {
        var both = new RunningMean();
        both.high = mean;
        both.pool(weight, otherHigh, otherLow, otherWeight);
        return both.high;
    }

    /** The nearest double. */
    public double high() {
        return high;
    }

    /** The rounding error of {@link #high()}. */
    public double low() {
        return low;
    }

    public double distanceTo(double otherHigh, double otherLow) {
        return (otherHigh - high) + (otherLow - low);
    }

    /** Takes in another mean. It steps from the heavier of the two, so that a wild value of little weight costs no digits. */
    public void pool(double weight, double otherHigh, double otherLow, double otherWeight) {
        double distance = distanceTo(otherHigh, otherLow);
        double total = weight + otherWeight;
        boolean heavier = weight >= otherWeight;
        double start = heavier ? high : otherHigh;
        double step = heavier ? low + distance * (otherWeight / total) : otherLow - distance * (weight / total);
        high = start + step;
        low = LowParts.ofSum(start, step);
    }
}
