package dev.conjugate.cli.table;

import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Wording;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What the user says about a file's format. A byte-order mark overrides the encoding.
 *
 * @param delimiter null to find it from the file
 * @param decimalMark null to find it from the file
 */
public record TableFormat(
        Charset encoding,
        @Nullable Character delimiter,
        @Nullable Character decimalMark) {
    public static final TableFormat DEFAULT = new TableFormat(StandardCharsets.UTF_8, null, null);

    private static final Map<String, Character> DELIMITERS =
            Map.of("comma", ',', "semicolon", ';', "tab", '\t', "pipe", '|', "space", ' ');
    private static final Map<String, Character> DECIMAL_MARKS = Map.of("point", '.', "comma", ',');

    /** From the values of {@code --encoding}, {@code --delimiter} and {@code --decimal}; null for one not given. */
    public static TableFormat of(@Nullable String encoding, @Nullable String delimiter, @Nullable String decimal) {
        return new TableFormat(
                encoding == null ? DEFAULT.encoding : charset(encoding),
                delimiter == null ? null : character("delimiter", delimiter, DELIMITERS),
                decimal == null ? null : character("decimal mark", decimal, DECIMAL_MARKS));
    }

    TableFormat withDelimiter(char found) {
        return new TableFormat(encoding, found, decimalMark);
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new InputException(
                    "unknown encoding " + Wording.quote(name) + "; common ones are UTF-8, windows-1252 and UTF-16LE",
                    e);
        }
    }

    private static char character(String what, String text, Map<String, Character> names) {
        if (text.length() == 1 && names.containsValue(text.charAt(0))) {
            return text.charAt(0);
        }
        Character named = names.get(text.toLowerCase(Locale.ROOT));
        if (named == null) {
            throw Wording.unknown(what, text, new TreeSet<>(names.keySet()));
        }
        return named;
    }
}
