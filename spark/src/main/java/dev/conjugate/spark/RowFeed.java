package dev.conjugate.spark;

import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Kind;
import dev.conjugate.validation.row.Row;
import dev.conjugate.validation.row.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * Checks Spark's values and makes a cell of each, and fills one reused row from cells. A cell is a long that holds a
 * count, the bits of a real number or the number of a label. A doubtful value takes the way of typed text, which has the
 * messages. Public only for Spark's generated code.
 */
public final class RowFeed {
    // By column.
    private final Field[] fields;
    private final Kind[] kinds;
    private final int[] positions;

    private final int repeatPosition;
    private final Row row;
    private final Map<UTF8String, Integer> labelNumbers = new HashMap<>();
    private final List<String> labels = new ArrayList<>();

    RowFeed(RowLayout layout) {
        positions = layout.positions().stream().mapToInt(Integer::intValue).toArray();
        fields = layout.positions().stream()
                .map(RowLayout.fields(layout.model())::get)
                .toArray(Field[]::new);
        kinds = Arrays.stream(fields).map(Field::kind).toArray(Kind[]::new);
        row = new Row(layout.model().model().fields());
        repeatPosition = row.fields().size();
    }

    /** The number of cells in a row. */
    int width() {
        return fields.length;
    }

    /** One of the rows whose cells follow each other in an array. */
    Row row(long[] cells, int index) {
        int start = index * kinds.length;
        for (int column = 0; column < kinds.length; column++) {
            fill(column, cells[start + column]);
        }
        return row;
    }

    private void fill(int column, long cell) {
        int position = positions[column];
        if (kinds[column] == Kind.REAL) {
            row.set(position, Double.longBitsToDouble(cell));
        } else if (kinds[column] == Kind.LABEL) {
            row.setLabel(position, labels.get((int) cell));
        } else if (position == repeatPosition) {
            row.setRepeat(cell);
        } else {
            row.setCount(position, cell);
        }
    }

    /** The name of the method below that makes a column's cell from a value of this type. */
    String method(int column, DataType type) {
        return type instanceof StringType ? "text" : kinds[column] == Kind.REAL ? "real" : "whole";
    }

    /** The same choice for a boxed value, where no code is generated. */
    long cell(int column, @Nullable Object value) {
        if (value == null) {
            return missing(column);
        } else if (value instanceof UTF8String text) {
            return text(column, text);
        } else if (value instanceof Long whole) {
            return whole(column, whole.longValue());
        }
        return kinds[column] == Kind.REAL ? real(column, (double) value) : whole(column, (double) value);
    }

    public long real(int column, double value) {
        if (Double.isFinite(value) || (Double.isNaN(value) && fields[column].isOptional())) {
            return Double.doubleToRawLongBits(value);
        }
        throw new InputException(fields[column].name() + " must be a finite number, but was " + value);
    }

    public long whole(int column, long value) {
        boolean isDoubtful = value < 0 || (kinds[column] == Kind.FLAG && value > 1);
        return isDoubtful ? parseWhole(column, Long.toString(value)) : value;
    }

    public long whole(int column, double value) {
        return value == Math.rint(value) && Math.abs(value) < 0x1p63
                ? whole(column, (long) value)
                : parseWhole(column, Double.toString(value));
    }

    public long text(int column, UTF8String text) {
        Field field = fields[column];
        return switch (field.kind()) {
            case REAL -> Double.doubleToRawLongBits(Values.real(field.name(), text.toString()));
            case COUNT, FLAG -> parseWhole(column, text.toString());
            case LABEL -> labelNumber(field, text);
        };
    }

    public long missing(int column) {
        if (!fields[column].isOptional()) {
            throw absence(fields[column].name(), "null");
        }
        return Double.doubleToRawLongBits(Double.NaN);
    }

    private long parseWhole(int column, String text) {
        Field field = fields[column];
        return positions[column] == repeatPosition ? Values.count(field.name(), text) : Values.whole(field, text);
    }

    private int labelNumber(Field field, UTF8String text) {
        Integer number = labelNumbers.get(text);
        if (number == null) {
            number = labels.size();
            labels.add(label(field.name(), text));
            // Spark reuses the bytes behind its text.
            labelNumbers.put(text.copy(), number);
        }
        return number;
    }

    /** A label as the command line would read it. */
    static String label(String field, @Nullable UTF8String text) {
        String label = text == null ? "" : Values.clean(text.toString());
        if (label.isEmpty()) {
            throw absence(field, text == null ? "null" : "empty");
        }
        return label;
    }

    private static InputException absence(String field, String value) {
        return new InputException(
                field + " is missing (the value is " + value + "); filter such rows out, or fill them in");
    }
}
