package dev.conjugate.cli.table;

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

    /** The request for these columns, each with its field. */
    public PlainRequest request(List<Integer> columns, List<Field> fields) {
        var wanted = IntStream.range(0, columns.size())
                .mapToObj(i ->
                        new PlainRequest.Wanted(columns.get(i), fields.get(i), columnsWithDigits.get(columns.get(i))));
        return new PlainRequest(wanted.toList(), decimalMark::plain);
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
            return decimalMark.plain().real(line.chars(), line.start(column), line.start(column + 1));
        }
        char[] chars = cells.text(column).toCharArray();
        return decimalMark.plain().real(chars, 0, chars.length);
    }

    private long plainCount(int column) {
        if (cells instanceof LineCells line) {
            return decimalMark.plain().count(line.chars(), line.start(column), line.start(column + 1));
        }
        long stored = cells.count(column);
        if (stored >= 0) {
            return stored;
        }
        char[] chars = cells.text(column).toCharArray();
        return decimalMark.plain().count(chars, 0, chars.length);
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
