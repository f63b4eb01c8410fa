package dev.conjugate.cli.table;

import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Wording;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a file's decimal mark. A stream cannot be read twice, so until some number proves the mark, one
 * such as 1,234 is assumed to be a decimal, and the file is refused unless a later number confirms that.
 */
final class DecimalMark {
    static final char NONE = 0;

    /** Digits whose thousands are set off by a point, comma, space or apostrophe, or else plain digits. */
    private static final Pattern NUMBER =
            Pattern.compile("[-+\u2212]?(?=[.,]?\\d)(?:[1-9]\\d{0,2}([.,'\u2019\\h])\\d{3}"
                    + "(?:\\1\\d{3}){0,100}+(?:(?!\\1)([.,])\\d+)?|\\d*+[.,]?\\d*+(?:[eE][-+\u2212]?\\d++)?)");

    private static final Pattern SPACERS = Pattern.compile("['\u2019\\h]");
    private static final Pattern AMBIGUOUS = Pattern.compile("[-+\u2212]?[1-9]\\d{0,2}[.,]\\d{3}");

    private final RowCursor table;
    private final char delimiter;
    private char mark;
    private String proof = "--decimal says so";
    private char assumed = NONE;
    private @Nullable InputException doubt;
    private PlainNumbers plain = new PlainNumbers(NONE, NONE);

    DecimalMark(RowCursor table) {
        this.table = table;
        delimiter = Objects.requireNonNullElse(table.format().delimiter(), NONE);
        mark = Objects.requireNonNullElse(table.format().decimalMark(), NONE);
    }

    static boolean isNumber(String text) {
        return NUMBER.matcher(text).matches();
    }

    /** Reads the numbers that add nothing to what is known now. What it reads stays right whatever is learnt later. */
    PlainNumbers plain() {
        if (plain.mark() != mark || plain.assumed() != assumed) {
            plain = new PlainNumbers(mark, assumed);
        }
        return plain;
    }

    void learnFrom(List<String> cells) {
        for (String cell : cells) {
            if (mark == NONE && (cell.contains(".") || cell.contains(","))) {
                learn(cell);
            }
        }
    }

    /** Returns the mark that the text proves, if any, and adopts the first such. */
    private char learn(String text) {
        Matcher number = NUMBER.matcher(text);
        if (!number.matches() || AMBIGUOUS.matcher(text).matches()) {
            return NONE;
        }
        // The last point or comma is the decimal mark, unless it sets off thousands.
        int last = Math.max(text.lastIndexOf('.'), text.lastIndexOf(','));
        boolean groups = number.group(1) != null && number.group(2) == null;
        char proven = last < 0 ? NONE : groups ? other(text.charAt(last)) : text.charAt(last);
        if (mark == NONE && proven != NONE) {
            mark = proven;
            proof = "the file also has " + Wording.quote(text);
        }
        return proven;
    }

    /** A cell of the current row with a decimal point and no grouping, or unchanged if it is not a number. */
    String respell(int column, boolean isCount) {
        String text = table.cells().text(column);
        if (text.isEmpty() || Character.isLetter(text.charAt(0)) || !isNumber(text)) {
            return text;
        }
        char proven = learn(text);
        if (proven != NONE && proven != mark) {
            String conflict = " has a decimal " + name(proven) + ", but the decimal mark is a " + name(mark);
            throw table.error(column, Wording.quote(text) + conflict + ", since " + proof);
        }
        if (doubt != null && proven == other(assumed)) {
            throw doubt;
        }
        if (mark == NONE && AMBIGUOUS.matcher(text).matches()) {
            assume(text, column, isCount);
        }
        String grouping = String.valueOf(other(mark == NONE ? assumed : mark));
        return SPACERS.matcher(text).replaceAll("").replace(grouping, "").replace(',', '.');
    }

    /** Refuses an assumption that no number confirmed. A point needs proof only among semicolons. */
    void finish() {
        if (doubt != null && mark == NONE && (assumed == ',' || delimiter == ';')) {
            throw doubt;
        }
    }

    private void assume(String text, int column, boolean isCount) {
        char used = text.charAt(text.length() - 4);
        // 1.000 is a likely count in a country that groups thousands with a point.
        if ((isCount && (used == ',' || delimiter != ',')) || assumed == other(used)) {
            throw ambiguous(text, used, column);
        }
        assumed = used;
        doubt = doubt != null ? doubt : ambiguous(text, used, column);
    }

    private InputException ambiguous(String text, char used, int column) {
        return table.error(
                column,
                Wording.quote(text) + " is ambiguous; give --decimal " + name(used) + " if it means "
                        + text.replace(',', '.') + ", or --decimal " + name(other(used)) + " if it means "
                        + text.replace(String.valueOf(used), ""));
    }

    private static char other(char mark) {
        return mark == '.' ? ',' : '.';
    }

    private static String name(char mark) {
        return mark == '.' ? "point" : "comma";
    }
}
