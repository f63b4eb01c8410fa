package dev.conjugate.validation.row;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Parses typed values the same way in every locale. Each error starts with the name given for the value. */
public final class Values {
    /** Stricter than {@link Double#parseDouble}, which takes {@code 1d}, {@code 0x1p3} and {@code NaN}. */
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d{1,9})?");

    private static final BigDecimal MAX_COUNT = BigDecimal.valueOf(Long.MAX_VALUE);

    private static final Map<String, Boolean> TRUTH = Map.of(
            "true", true, "t", true, "yes", true, "y", true, "false", false, "f", false, "no", false, "n", false);

    private Values() {}

    /** A finite decimal number. */
    public static double real(String name, String text) {
        double value = Double.parseDouble(decimal(name, text, "a number"));
        if (Double.isInfinite(value)) {
            throw mustBe(name, "a finite number", text);
        }
        return value;
    }

    /** A whole number of at least 0, read exactly; {@code 3.0} and {@code 1e8} are valid spellings. */
    public static long count(String name, String text) {
        BigDecimal value = new BigDecimal(decimal(name, text, "a whole number"));
        if (value.signum() < 0) {
            throw mustBe(name, "at least 0", text);
        }
        if (value.compareTo(MAX_COUNT) > 0) {
            throw mustBe(name, "at most " + Long.MAX_VALUE, text);
        }
        try {
            return value.longValueExact();
        } catch (ArithmeticException e) {
            throw mustBe(name, "a whole number", text);
        }
    }

    /** The value of a count or flag field: a {@link #count}, or a {@link #isTruthWord truth word}. */
    public static long whole(Field field, String text) {
        Boolean truth = TRUTH.get(clean(text).toLowerCase(Locale.ROOT));
        if (truth != null) {
            return truth ? 1 : 0;
        }
        long value = count(field.name(), text);
        if (field.kind() == Kind.FLAG && value > 1) {
            throw mustBe(field.name(), "0 or 1", text);
        }
        return value;
    }

    /** Whether the text is true, false, yes, no or the initial of one, in any letter case. */
    public static boolean isTruthWord(String text) {
        return TRUTH.containsKey(text.toLowerCase(Locale.ROOT));
    }

    /** The text without surrounding spaces of any kind, and composed (NFC), so that what looks equal is equal. */
    public static String clean(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && isSpace(text.charAt(from))) {
            from++;
        }
        while (from < to && isSpace(text.charAt(to - 1))) {
            to--;
        }
        String stripped = text.substring(from, to);
        // ASCII is composed already, and the normaliser is slow to start.
        return isAscii(stripped) ? stripped : Normalizer.normalize(stripped, Normalizer.Form.NFC);
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x80) {
                return false;
            }
        }
        return true;
    }

    /** Whether the character is white space, counting the no-break and zero-width spaces. */
    public static boolean isSpace(char c) {
        if (c < 0x80) {
            return c == ' ' || (c >= '\t' && c <= '\r');
        }
        return Character.isSpaceChar(c) || c == 0x200B || c == 0xFEFF;
    }

    private static String decimal(String name, String text, String expected) {
        String decimal = clean(text).replace('\u2212', '-');
        if (!DECIMAL.matcher(decimal).matches()) {
            throw mustBe(name, expected, text);
        }
        return decimal;
    }

    private static InputException mustBe(String name, String expected, String text) {
        return new InputException(name + " must be " + expected + ", but was " + Wording.quote(text));
    }
}
