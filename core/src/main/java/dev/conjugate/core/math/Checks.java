package dev.conjugate.core.math;

import dev.conjugate.core.value.InvalidValueException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Argument checks. Each returns its argument, or throws an exception that names it, the condition and the value. */
public final class Checks {
    private Checks() {}

    /** Accepts any number but NaN and the infinities. */
    public static double finite(String name, double value) {
        if (!Double.isFinite(value)) {
            throw failure(name, "finite", value);
        }
        return value;
    }

    /** Accepts finite numbers above zero. */
    public static double positive(String name, double value) {
        if (finite(name, value) <= 0) {
            throw failure(name, "positive", value);
        }
        return value;
    }

    /** Accepts counts from one up. */
    public static long positive(String name, long value) {
        if (value <= 0) {
            throw failure(name, "positive", (double) value);
        }
        return value;
    }

    /** Accepts finite numbers from zero up. */
    public static double nonNegative(String name, double value) {
        if (finite(name, value) < 0) {
            throw failure(name, "at least 0", value);
        }
        return value;
    }

    /** Accepts counts from zero up. */
    public static long nonNegative(String name, long value) {
        if (value < 0) {
            throw failure(name, "at least 0", (double) value);
        }
        return value;
    }

    /** Accepts 0, 1 and all between. */
    public static double probability(String name, double value) {
        if (!(value >= 0 && value <= 1)) {
            throw failure(name, "between 0 and 1", value);
        }
        return value;
    }

    /** Accepts numbers between 0 and 1, but neither end. */
    public static double fraction(String name, double value) {
        if (!(value > 0 && value < 1)) {
            throw failure(name, "above 0 and below 1", value);
        }
        return value;
    }

    /** Accepts at least so many names that all differ, and returns an immutable copy. */
    public static List<String> distinct(String what, List<String> names, int least) {
        if (names.size() < least) {
            throw new InvalidValueException(what, "must number at least " + least + ", but were " + names);
        }
        Set<String> seen = new HashSet<>();
        for (String name : names) {
            if (!seen.add(name)) {
                throw new InvalidValueException(what, "must all differ, but \"" + name + "\" occurs twice");
            }
        }
        return List.copyOf(names);
    }

    /** The exception "{@code name} must be {@code condition}, but was {@code value}". */
    public static InvalidValueException failure(String name, String condition, double value) {
        return new InvalidValueException(name, "must be " + condition + ", but was " + show(value));
    }

    /** A number as a message shows it: whole numbers have no decimal point. */
    public static String show(double value) {
        return value == Math.rint(value) && Math.abs(value) < 1e15
                ? Long.toString((long) value)
                : Double.toString(value);
    }
}
