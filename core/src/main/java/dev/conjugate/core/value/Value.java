package dev.conjugate.core.value;

import com.fasterxml.jackson.annotation.JsonValue;
import java.io.InvalidObjectException;
import java.io.ObjectStreamException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A model or summary, which its {@link #state()} describes in full. Equality, printing and JSON all follow from it.
 *
 * <p>Each concrete class has a {@code public static restore(Map)} that checks a state and builds the value again. Jackson
 * and Java deserialisation both go through that method, so neither can make an impossible value.
 */
public abstract class Value implements Serializable {
    private static final long serialVersionUID = 1L;

    protected Value() {}

    /** The fields by name, as numbers, strings, booleans, and lists or maps of those. */
    @JsonValue
    public abstract Map<String, Object> state();

    /** A state from names and values in turn. Arrays become lists, which compare and print by their contents. */
    protected static Map<String, Object> stateOf(Object... namesAndValues) {
        Map<String, Object> state = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            state.put((String) namesAndValues[i], plain(namesAndValues[i + 1]));
        }
        return Collections.unmodifiableMap(state);
    }

    private static Object plain(Object value) {
        if (value instanceof double[] vector) {
            return Arrays.stream(vector).boxed().toList();
        }
        return value instanceof double[][] matrix
                ? Arrays.stream(matrix).map(Value::plain).toList()
                : value;
    }

    /** Deserialisation runs no constructor, so what it read is built again, with checks. */
    protected final Object readResolve() throws ObjectStreamException {
        try {
            return getClass().getMethod("restore", Map.class).invoke(null, state());
        } catch (ReflectiveOperationException | RuntimeException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new InvalidObjectException("not a valid " + getClass().getSimpleName() + ": " + cause.getMessage());
        }
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Value that && getClass() == that.getClass() && state().equals(that.state());
    }

    @Override
    public final int hashCode() {
        return state().hashCode();
    }

    @Override
    public final String toString() {
        String fields = state().toString();
        return getClass().getSimpleName() + "[" + fields.substring(1, fields.length() - 1) + "]";
    }
}
