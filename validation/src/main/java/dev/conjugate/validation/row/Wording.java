package dev.conjugate.validation.row;

import java.util.Collection;
import java.util.stream.Collectors;

/** Puts users' names and values into one-line messages. */
public final class Wording {
    private static final int MAX_LISTED = 30;
    private static final int MAX_QUOTED_LENGTH = 60;

    private Wording() {}

    /** For example: {@code unknown field 'trails'; valid names are successes, trials}. */
    public static InputException unknown(String what, String name, Collection<String> valid) {
        return new InputException("unknown " + what + " " + quote(name) + "; valid names are " + list(valid));
    }

    /** The names with commas between them, cut short if there are many. */
    public static String list(Collection<String> names) {
        String listed = names.stream().limit(MAX_LISTED).map(Wording::printable).collect(Collectors.joining(", "));
        return names.size() > MAX_LISTED ? listed + " and " + (names.size() - MAX_LISTED) + " more" : listed;
    }

    /** The text in quotes, cut short if long, and with a question mark for each control character. */
    public static String quote(CharSequence text) {
        return "'" + printable(text.toString()) + "'";
    }

    private static String printable(String text) {
        String shown = text.length() > MAX_QUOTED_LENGTH ? text.substring(0, MAX_QUOTED_LENGTH) + "..." : text;
        return shown.replaceAll("\\p{Cc}", "?");
    }
}
