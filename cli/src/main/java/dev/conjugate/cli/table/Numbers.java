package dev.conjugate.cli.table;

import static dev.conjugate.cli.table.Numeral.NO_MARK;

import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Kind;
import dev.conjugate.validation.row.Values;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads numbers from a table's current row. Plain ones take a path that allocates nothing. The rest are respelled
 * with a decimal point and no grouping, and handed to {@link Values}, which also words the errors.
 */
public final class Numbers {
    /** Thousands set off by a point, comma, space or apostrophe (group 1), then perhaps a decimal mark (group 2). */
    private static final Pattern GROUPED =
            Pattern.compile("[+-]?[1-9]\\d{0,2}([.,'\u2019\\h])\\d{3}(?:\\1\\d{3}){0,100}+(?:(?!\\1)([.,])\\d+)?");

    private final Table table;
    private final Cells cells;
    private final DecimalMark decimalMark;
    private final Numeral numeral = new Numeral();
    private final BitSet columnsWithDigits = new BitSet();

    Numbers(Table table, DecimalMark decimalMark) {
        this.table = table;
        this.cells = table.cells();
        this.decimalMark = decimalMark;
    }

    /** Whether the text is a number under some decimal mark, or spells NaN or an infinity. */
    public static boolean looksNumeric(String text) {
        String signed = withAsciiMinus(text);
        return new Numeral().scan(signed.toCharArray(), 0, signed.length())
                || GROUPED.matcher(signed).matches()
                || !Double.isFinite(nonFinite(signed));
    }

    /** Whether the cells number rows: each is one more than the last, or starts again from the first. */
    public static boolean countUp(List<String> cells) {
        long[] n = cells.stream()
                .filter(cell -> cell.matches("\\d{1,18}"))
                .mapToLong(Long::parseLong)
                .toArray();
        return n.length == cells.size()
                && IntStream.range(1, n.length).allMatch(i -> n[i] == n[i - 1] + 1 || (i > 1 && n[i] == n[0]));
    }

    /** A finite number; {@code name} is what an error calls it. */
    public double real(String name, int column) {
        if (scanPlain(column, false)) {
            double value = numeral.toDouble(cells.chars(), cells.start(column), cells.end(column));
            if (Double.isFinite(value)) {
                return value;
            }
        }
        String text = respell(column, false);
        try {
            return Values.real(name, text);
        } catch (InputException e) {
            throw table.error(column, String.valueOf(e.getMessage()));
        }
    }

    /** A number, which may also be NaN or infinite. */
    public double extendedReal(String name, int column) {
        if (scanPlain(column, false)) {
            return numeral.toDouble(cells.chars(), cells.start(column), cells.end(column));
        }
        double value = nonFinite(cells.text(column));
        return Double.isFinite(value) ? real(name, column) : value;
    }

    /** The value of a count or flag field. */
    public long whole(Field field, int column) {
        long value = scanPlain(column, true) ? numeral.toCount() : -1;
        if (value >= 0 && (value <= 1 || field.kind() == Kind.COUNT)) {
            return value;
        }
        String text = respell(column, true);
        try {
            // Among numbers, a letter such as N or T is a code and not a truth value.
            return text.length() == 1 && columnsWithDigits.get(column)
                    ? Values.count(field.name(), text)
                    : Values.whole(field, text);
        } catch (InputException e) {
            throw table.error(column, String.valueOf(e.getMessage()));
        }
    }

    /** Call after the last row: it refuses the file if a number stayed ambiguous. */
    public void finish() {
        decimalMark.finish();
    }

    /** Learns the decimal mark from a cell further down, if that cell proves it. */
    void preview(int column, String cell) {
        columnsWithDigits.set(column, columnsWithDigits.get(column) || looksNumeric(cell));
        if (decimalMark.isKnown()) {
            return;
        }
        String text = withAsciiMinus(cell);
        char proven;
        if (numeral.scan(text.toCharArray(), 0, text.length())) {
            proven = numeral.isAmbiguous() ? NO_MARK : numeral.mark();
        } else {
            Matcher grouped = GROUPED.matcher(text);
            proven = grouped.matches() ? markProvenBy(grouped) : NO_MARK;
        }
        if (proven != NO_MARK) {
            decimalMark.learn(proven, cell);
        }
    }

    private boolean scanPlain(int column, boolean isCount) {
        return numeral.scan(cells.chars(), cells.start(column), cells.end(column)) && markIsDecimal(column, isCount);
    }

    /** Whether the mark of the numeral just scanned, if it has one, is the decimal mark and not a grouping. */
    private boolean markIsDecimal(int column, boolean isCount) {
        char mark = numeral.mark();
        if (mark == NO_MARK || decimalMark.is(mark)) {
            return true;
        }
        if (!numeral.isAmbiguous()) {
            decimalMark.prove(mark, column);
        } else if (decimalMark.isKnown()) {
            return false;
        } else {
            decimalMark.trust(mark, column, isCount);
        }
        return true;
    }

    private String respell(int column, boolean isCount) {
        String text = withAsciiMinus(cells.text(column));
        if (text.isEmpty() || Character.isLetter(text.charAt(0))) {
            return text;
        }
        if (numeral.scan(text.toCharArray(), 0, text.length()) && markIsDecimal(column, isCount)) {
            return text.replace(',', '.');
        }
        Matcher grouped = GROUPED.matcher(text);
        if (!grouped.matches()) {
            return text;
        }
        char proven = markProvenBy(grouped);
        if (proven != NO_MARK) {
            decimalMark.prove(proven, column);
        }
        return text.replace(grouped.group(1), "").replace(',', '.');
    }

    private static char markProvenBy(Matcher grouped) {
        if (grouped.group(2) != null) {
            return grouped.group(2).charAt(0);
        }
        char separator = grouped.group(1).charAt(0);
        return separator == '.' || separator == ',' ? DecimalMark.other(separator) : NO_MARK;
    }

    /** NaN or the infinity that the text spells, and otherwise 0. */
    private static double nonFinite(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "nan", "-nan", "+nan" -> Double.NaN;
            case "inf", "+inf", "infinity", "+infinity" -> Double.POSITIVE_INFINITY;
            case "-inf", "-infinity" -> Double.NEGATIVE_INFINITY;
            default -> 0;
        };
    }

    private static String withAsciiMinus(String text) {
        return text.replace('\u2212', '-');
    }
}
