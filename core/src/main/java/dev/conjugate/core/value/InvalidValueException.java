package dev.conjugate.core.value;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An impossible value in a row, a prior or a saved state. */
public final class InvalidValueException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final String field;
    private final @Nullable String limitingField;

    /** The message is the field's name and then the problem, such as "must be positive, but was 0". */
    public InvalidValueException(String field, String problem) {
        this(field, problem, null);
    }

    /** The same for a value that is impossible only beside that of another field. */
    public InvalidValueException(String field, String problem, @Nullable String limitingField) {
        super(field + " " + problem);
        this.field = field;
        this.limitingField = limitingField;
    }

    /** The name of the field at fault, such as {@code successes}, {@code repeat} or {@code shape}. */
    public String field() {
        return field;
    }

    /** The field whose value rules this one out, if any, as {@code trials} does for too many successes. */
    public Optional<String> limitingField() {
        return Optional.ofNullable(limitingField);
    }
}
