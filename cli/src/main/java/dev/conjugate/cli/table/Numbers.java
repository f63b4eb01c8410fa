package dev.conjugate.cli.table;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Kind;
import dev.conjugate.validation.row.Values;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Reads numbers from a table's current row. Plain ones take a path that allocates nothing. The rest are respelled by
 * {@link DecimalMark} and handed to {@link Values}, which also words the errors.
 */
public final class Numbers {
    private static final int MAX_LONG_DIGITS = 18;
    private static final int MAX_EXACT_DIGITS = 15;
    private static final double[] POWERS_OF_TEN = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13
    };

    private final RowCursor table;
    private final RowCells cells;
    private final DecimalMark decimalMark;
    private final BitSet columnsWithDigits = new BitSet();

    /** A reader of these columns, which share one decimal mark. */
    public Numbers(RowCursor table, List<Integer> columns) {
        this.table = table;
        this.cells = table.cells();
        this.decimalMark = new DecimalMark(table);
        for (int column : columns) {
            table.refuseNumberAboveHeader(column);
            List<Stored> first = table.firstStored(column);
            decimalMark.learnFrom(first.stream()
                    .filter(cell -> cell.kind() != CellKind.NUMBER)
                    .map(Stored::text)
                    .toList());
            columnsWithDigits.set(column, first.stream().anyMatch(cell -> looksNumeric(cell.text())));
        }
    }

    /** Whether the text is a number under some decimal mark, or spells NaN or an infinity. */
    public static boolean looksNumeric(String text) {
        return DecimalMark.isNumber(text) || !Double.isFinite(nonFinite(text));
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
        double value = plainReal(column);
        return Double.isFinite(value) ? value : parse(column, false, text -> Values.real(name, text));
    }

    /** A number, which may also be NaN or infinite. */
    public double extendedReal(String name, int column) {
        double value = plainReal(column);
        if (!Double.isNaN(value)) {
            return value;
        }
        value = nonFinite(cells.text(column));
        return Double.isFinite(value) ? real(name, column) : value;
    }

    /** The value of a count or flag field. */
    public long whole(Field field, int column) {
        long value = plainCount(column);
        if (value >= 0 && (value <= 1 || field.kind() == Kind.COUNT)) {
            return value;
        }
        // Among numbers, a letter such as N or T is a code and not a truth value.
        boolean isCode = cells.text(column).length() == 1 && columnsWithDigits.get(column) && value < 0;
        return parse(column, true, text -> isCode ? Values.count(field.name(), text) : Values.whole(field, text));
    }

    /** Call after the last row: it refuses the file if a number stayed ambiguous. */
    public void finish() {
        decimalMark.finish();
    }

    private <T> T parse(int column, boolean isCount, Function<String, T> parser) {
        String text = cells.kind(column) == CellKind.NUMBER ? cells.text(column) : decimalMark.respell(column, isCount);
        try {
            return parser.apply(text);
        } catch (InputException e) {
            throw table.error(column, String.valueOf(e.getMessage()));
        }
    }

    private double plainReal(int column) {
        if (cells.kind(column) == CellKind.NUMBER) {
            return cells.number(column);
        }
        if (cells instanceof LineCells line) {
            return plainReal(line.chars(), line.start(column), line.start(column + 1));
        }
        char[] chars = cells.text(column).toCharArray();
        return plainReal(chars, 0, chars.length);
    }

    private long plainCount(int column) {
        if (cells instanceof LineCells line) {
            return plainCount(line.chars(), line.start(column), line.start(column + 1));
        }
        long stored = cells.count(column);
        if (stored >= 0) {
            return stored;
        }
        char[] chars = cells.text(column).toCharArray();
        return plainCount(chars, 0, chars.length);
    }

    /** The value of a number without grouping whose mark needs no more proof; otherwise NaN. */
    private double plainReal(char[] chars, int from, int to) {
        int start = from < to && (chars[from] == '-' || chars[from] == '+') ? from + 1 : from;
        int markAt = skip(chars, start, to, '9');
        char mark = markAt == to ? 'e' : chars[markAt];
        boolean mayGroup = to - markAt == 4 && markAt > start && markAt - start <= 3 && chars[start] != '0';
        // These checks also keep out Java's own spellings, such as 0x1p3 and 1.5d.
        if (start == to || chars[to - 1] > '9' || !(mark == 'e' || mark == 'E' || decimalMark.allows(mark, mayGroup))) {
            return Double.NaN;
        }
        // Up to 15 digits and their power of ten are exact doubles, so one division rounds rightly.
        int decimals = Math.max(0, to - markAt - 1);
        if (to - start <= MAX_EXACT_DIGITS
                && markAt > start
                && (markAt == to || (mark < 'E' && skip(chars, markAt + 1, to, '9') == to))) {
            double size = (double) digits(chars, to - decimals, to, digits(chars, start, markAt, 0))
                    / POWERS_OF_TEN[decimals];
            return chars[from] == '-' ? -size : size;
        }
        try {
            if (mark == ',') {
                chars[markAt] = '.';
            }
            return JavaDoubleParser.parseDouble(chars, from, to - from);
        } catch (NumberFormatException e) {
            return Double.NaN;
        } finally {
            if (mark == ',') {
                chars[markAt] = mark;
            }
        }
    }

    /** The value of a count written as 3 or 3.0; otherwise -1. */
    private long plainCount(char[] chars, int from, int to) {
        long value = 0;
        int i = from;
        for (; i < to && chars[i] >= '0' && chars[i] <= '9'; i++) {
            value = 10 * value + (chars[i] - '0');
        }
        boolean isWhole = i == to || (decimalMark.allows(chars[i], false) && skip(chars, i + 1, to, '0') == to);
        return isWhole && i > from && i - from <= MAX_LONG_DIGITS ? value : -1;
    }

    /** The number that these digits make when written after {@code leading}. */
    private static long digits(char[] chars, int from, int to, long leading) {
        long value = leading;
        for (int i = from; i < to; i++) {
            value = 10 * value + (chars[i] - '0');
        }
        return value;
    }

    /** The position after the digits, from 0 to {@code highest}, that start at {@code from}. */
    private static int skip(char[] chars, int from, int to, char highest) {
        int i = from;
        while (i < to && chars[i] >= '0' && chars[i] <= highest) {
            i++;
        }
        return i;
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
}
