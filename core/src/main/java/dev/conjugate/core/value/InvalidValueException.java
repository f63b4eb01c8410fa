package dev.conjugate.core.value;

/** An impossible value in a row, a prior or a saved state. */
public final class InvalidValueException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final String field;

    /** The message is the field's name and then the problem, such as "must be positive, but was 0". */
    public InvalidValueException(String field, String problem) {
        super(field + " " + problem);
        this.field = field;
    }

    /** The name of the field at fault, such as {@code successes}, {@code repeat} or {@code shape}. */
    public String field() {
        return field;
    }
}
