package dev.conjugate.spark;

import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Kind;
import dev.conjugate.validation.row.Row;
import dev.conjugate.validation.row.Values;
import java.util.Map;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * Checks Spark's values and fills one reused row with them. A doubtful value takes the way of typed text, which has the
 * messages. Public only for Spark's generated code.
 */
public final class RowFeed {
    private final Field[] fields;
    private final Row row;
    private final Map<UTF8String, String> labels;

    /** @param labels those met so far, which the feeds of one thread may share */
    RowFeed(ModelName model, Map<UTF8String, String> labels) {
        this.labels = labels;
        fields = RowLayout.fields(model).toArray(Field[]::new);
        row = new Row(model.model().fields());
    }

    Row row() {
        return row;
    }

    /** The name of the method below that sets this field from a value of this type. */
    static String setter(Field field, DataType type) {
        return type instanceof StringType ? "setText" : field.kind() == Kind.REAL ? "setReal" : "setWhole";
    }

    /** The same choice for a boxed value, where no code is generated. */
    void set(int position, @Nullable Object value) {
        if (value == null) {
            setMissing(position);
        } else if (value instanceof UTF8String text) {
            setText(position, text);
        } else if (value instanceof Long whole) {
            setWhole(position, whole.longValue());
        } else if (fields[position].kind() == Kind.REAL) {
            setReal(position, (double) value);
        } else {
            setWhole(position, (double) value);
        }
    }

    public void setReal(int position, double value) {
        if (Double.isFinite(value) || (Double.isNaN(value) && fields[position].isOptional())) {
            row.set(position, value);
        } else {
            throw new InputException(fields[position].name() + " must be a finite number, but was " + value);
        }
    }

    public void setWhole(int position, long value) {
        if (value < 0 || (value > 1 && fields[position].kind() == Kind.FLAG)) {
            row.assign(fields[position].name(), Long.toString(value));
        } else if (position == fields.length - 1) {
            row.setRepeat(value);
        } else {
            row.setCount(position, value);
        }
    }

    public void setWhole(int position, double value) {
        if (value == Math.rint(value) && Math.abs(value) < 0x1p63) {
            setWhole(position, (long) value);
        } else {
            row.assign(fields[position].name(), Double.toString(value));
        }
    }

    public void setText(int position, UTF8String text) {
        if (fields[position].kind() != Kind.LABEL) {
            row.assign(fields[position].name(), text.toString());
            return;
        }
        String label = labels.get(text);
        if (label == null) {
            label = label(fields[position].name(), text);
            // Spark reuses the bytes behind its text.
            labels.put(text.copy(), label);
        }
        row.setLabel(position, label);
    }

    public void setMissing(int position) {
        if (!fields[position].isOptional()) {
            throw missing(fields[position].name(), "null");
        }
        row.set(position, Double.NaN);
    }

    /** A label as the command line would read it. */
    static String label(String field, @Nullable UTF8String text) {
        String label = text == null ? "" : Values.clean(text.toString());
        if (label.isEmpty()) {
            throw missing(field, text == null ? "null" : "empty");
        }
        return label;
    }

    private static InputException missing(String field, String value) {
        return new InputException(
                field + " is missing (the value is " + value + "); filter such rows out, or fill them in");
    }
}
