package dev.conjugate.validation.row;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * One observation or batch: a value for each of a model's fields, addressed by the field's position. A reader reuses
 * one row for a whole file, so {@link #copy} a row to keep it.
 */
public final class Row {
    /** The number of times a row occurs. Any row may carry it besides the model's own fields. */
    public static final Field REPEAT = Field.count("repeat").withDefault(1);

    private final List<Field> fields;
    private final double[] numbers;
    private final long[] counts;
    private final String[] labels;
    private long repeat = 1;

    /** A row that occurs once, with each field at its default; a number without a default is NaN. */
    public Row(List<Field> fields) {
        this.fields = List.copyOf(fields);
        numbers = new double[fields.size()];
        counts = new long[fields.size()];
        labels = new String[fields.size()];
        Arrays.fill(labels, "");
        for (int i = 0; i < numbers.length; i++) {
            set(i, fields.get(i).defaultValue().orElse(Double.NaN));
        }
    }

    /** Parses a row such as {@code successes=7,trials=20,repeat=1e9}. */
    public static Row parse(List<Field> fields, String text) {
        return of(fields, Assignments.parse(text));
    }

    /** A row from typed values by field name, which must include every required field. */
    public static Row of(List<Field> fields, Map<String, String> values) {
        Row row = new Row(fields);
        values.forEach(row::assign);
        for (Field field : fields) {
            if (field.isRequired() && !values.containsKey(field.name())) {
                throw new InputException(field.name() + " is missing; give it as " + field.name() + "=VALUE");
            }
        }
        return row;
    }

    /** Sets a field, or {@code repeat}, by name from typed text. */
    public void assign(String name, String text) {
        List<String> names = new ArrayList<>(Field.names(fields));
        names.add(REPEAT.name());
        int index = names.indexOf(name);
        if (index < 0) {
            throw Wording.unknown("field", name, names);
        }
        if (index == fields.size()) {
            repeat = Values.count(name, text);
            return;
        }
        switch (fields.get(index).kind()) {
            case REAL -> set(index, Values.real(name, text));
            case COUNT, FLAG -> setCount(index, Values.whole(fields.get(index), text));
            case LABEL -> setLabel(index, Values.clean(text));
        }
    }

    public List<Field> fields() {
        return fields;
    }

    /** The value of a field of any numeric kind; NaN for an optional field that was not given. */
    public double number(int field) {
        return numbers[field];
    }

    /** The values of all fields. It is the row's own array, so do not change it. */
    public double[] numbers() {
        return numbers;
    }

    /** The exact value of a count or flag field. */
    public long count(int field) {
        return counts[field];
    }

    public String label(int field) {
        return labels[field];
    }

    /** The number of times this row occurs; it may be 0. */
    public long repeat() {
        return repeat;
    }

    public void set(int field, double value) {
        numbers[field] = value;
        counts[field] = (long) value;
    }

    public void setCount(int field, long value) {
        numbers[field] = (double) value;
        counts[field] = value;
    }

    public void setLabel(int field, String value) {
        labels[field] = value;
    }

    public void setRepeat(long times) {
        repeat = times;
    }

    public Row copy() {
        Row copy = new Row(fields);
        System.arraycopy(numbers, 0, copy.numbers, 0, numbers.length);
        System.arraycopy(counts, 0, copy.counts, 0, counts.length);
        System.arraycopy(labels, 0, copy.labels, 0, labels.length);
        copy.repeat = repeat;
        return copy;
    }
}
