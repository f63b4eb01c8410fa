package dev.conjugate.core.distribution;

import java.io.Serializable;

/** The closed interval from {@code lower} to {@code upper}. Either end may be infinite. */
public record Interval(double lower, double upper) implements Serializable {
    /** Whether x lies in the interval, ends included. */
    public boolean contains(double x) {
        return lower <= x && x <= upper;
    }

    /** The distance between the ends. */
    public double width() {
        return upper - lower;
    }
}
