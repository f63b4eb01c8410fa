package dev.conjugate.core.summary;

import java.io.Serializable;

/**
 * A mean as the sum of two doubles. Data near 1e9 with a spread of 1e-3 leave a single double only four digits for the
 * distance between two means, and that distance is what updates and merges square.
 */
public record Centre(double high, double low) implements Serializable {
    /** The mean that is exactly this value. */
    public static Centre of(double value) {
        return new Centre(value, 0);
    }

    /** The nearest double. */
    public double value() {
        return high + low;
    }

    /** This mean less another. */
    public double minus(Centre other) {
        return (high - other.high) + (low - other.low);
    }

    /** This mean moved by a distance. */
    public Centre plus(double distance) {
        var moved = new Running();
        moved.set(high, low + distance);
        return moved.centre();
    }

    /** The weighted mean of this and another. At least one weight is positive. */
    public Centre pool(double weight, Centre other, double otherWeight) {
        var pooled = new Running();
        pooled.set(high, low);
        pooled.pool(weight, other.high, other.low, otherWeight);
        return pooled.centre();
    }

    /** The mutable form, for accumulators. */
    static final class Running {
        private double high;
        private double low;

        double distanceTo(double otherHigh, double otherLow) {
            return (otherHigh - high) + (otherLow - low);
        }

        /** Steps from the heavier mean, so that a wild value of little weight costs no digits. */
        void pool(double weight, double otherHigh, double otherLow, double otherWeight) {
            double distance = distanceTo(otherHigh, otherLow);
            double total = weight + otherWeight;
            if (weight >= otherWeight) {
                set(high, low + distance * (otherWeight / total));
            } else {
                set(otherHigh, otherLow - distance * (weight / total));
            }
        }

        private void set(double first, double second) {
            high = first + second;
            low = LowParts.ofSum(first, second);
        }

        Centre centre() {
            return new Centre(high, low);
        }
    }
}
