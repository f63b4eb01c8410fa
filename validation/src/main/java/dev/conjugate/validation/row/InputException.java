package dev.conjugate.validation.row;

/** Something a user typed or a file holds cannot be used. The message is one line that names the cause. */
public class InputException extends IllegalArgumentException {

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }
}
