package dev.conjugate.core.math;

import dev.conjugate.core.value.InvalidValueException;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the fields of a state that may have come from JSON. A missing or mistyped field is refused, never taken as 0. */
public final class SavedState {
    private final Map<String, ?> unread;

    private SavedState(Map<String, ?> state) {
        unread = new LinkedHashMap<>(state);
    }

    /** Builds a value, which must use every field. One left over suggests the state of another model. */
    public static <V> V read(Map<String, ?> state, Function<SavedState, V> build) {
        var saved = new SavedState(state);
        V value = build.apply(saved);
        if (!saved.unread.isEmpty()) {
            throw new InvalidValueException(saved.unread.keySet().iterator().next(), "does not belong in this state");
        }
        return value;
    }

    public double number(String name) {
        return toNumber(name, unread.remove(name));
    }

    public double finite(String name) {
        return Checks.finite(name, number(name));
    }

    public double nonNegative(String name) {
        return Checks.nonNegative(name, number(name));
    }

    /** At most 0, but for rounding. */
    public double logProbability(String name) {
        double log = finite(name);
        if (log > 1e-6) {
            throw Checks.failure(name, "at most 0", log);
        }
        return log;
    }

    public long count(String name) {
        return toCount(name, unread.remove(name));
    }

    public double[] vector(String name) {
        return toVector(name, unread.remove(name));
    }

    public long[] counts(String name) {
        return list(name).mapToLong(value -> toCount(name, value)).toArray();
    }

    public double[][] matrix(String name) {
        return list(name).map(row -> toVector(name, row)).toArray(double[][]::new);
    }

    /** A switch that is on unless the state says otherwise. */
    public boolean unlessOff(String name) {
        return !unread.containsKey(name) || as(Boolean.class, name, unread.remove(name));
    }

    public String text(String name) {
        return as(String.class, name, unread.remove(name));
    }

    public String name(String name) {
        return as(String.class, name, unread.remove(name));
    }

    public List<String> names(String name) {
        return list(name).map(value -> as(String.class, name, value)).toList();
    }

    /** The state of a value within this one. */
    public Map<String, ?> part(String name) {
        return toPart(name, unread.remove(name));
    }

    /** The states of a list of values within this one. */
    public List<Map<String, ?>> parts(String name) {
        return list(name).<Map<String, ?>>map(value -> toPart(name, value)).toList();
    }

    private static Map<String, ?> toPart(String name, @Nullable Object state) {
        Map<?, ?> part = as(Map.class, name, state);
        Map<String, Object> copy = new LinkedHashMap<>();
        part.forEach((key, value) -> copy.put(String.valueOf(key), value));
        return copy;
    }

    private Stream<?> list(String name) {
        return as(List.class, name, unread.remove(name)).stream();
    }

    private static double[] toVector(String name, @Nullable Object value) {
        List<?> values = as(List.class, name, value);
        return values.stream().mapToDouble(each -> toNumber(name, each)).toArray();
    }

    /** JSON has no infinite number, so it comes as a string. */
    private static double toNumber(String name, @Nullable Object value) {
        return "Infinity".equals(value)
                ? Double.POSITIVE_INFINITY
                : as(Number.class, name, value).doubleValue();
    }

    private static long toCount(String name, @Nullable Object value) {
        if (value instanceof Long whole) {
            return Checks.nonNegative(name, whole.longValue());
        }
        try {
            return Checks.nonNegative(
                    name, new BigDecimal(as(Number.class, name, value).toString()).longValueExact());
        } catch (ArithmeticException | NumberFormatException e) {
            throw new InvalidValueException(name, "must be a whole number below 2^63, but was " + value);
        }
    }

    private static <T> T as(Class<T> type, String name, @Nullable Object value) {
        if (value == null || !type.isInstance(value)) {
            throw new InvalidValueException(
                    name, value == null ? "is missing" : "needs a " + type.getSimpleName() + ", but had " + value);
        }
        return type.cast(value);
    }
}
