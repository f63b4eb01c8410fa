package dev.conjugate.cli.parquet;

import dev.conjugate.cli.table.CellKind;
import dev.conjugate.cli.table.RowCells;
import dev.conjugate.cli.table.Stored;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** The value of one cell. A number is spelt only if its text is asked for. */
final class ColumnValue {

    private CellKind kind = CellKind.TEXT;
    private double number;
    private long count;
    private boolean isMissing;
    private long bits;
    private LongFunction<String> spelling = Long::toString;
    private @Nullable String text;

    static ColumnValue of(Stored cell) {
        var value = new ColumnValue();
        value.setText(cell.text(), cell.kind());
        return value;
    }

    void setText(String value, CellKind as) {
        set(as, Double.NaN, -1, 0, Long::toString);
        text = value;
        isMissing = RowCells.saysMissing(value);
    }

    /** @param count negative unless the value is a whole number of at least 0, or a truth value */
    void set(CellKind kind, double number, long count, long bits, LongFunction<String> spelling) {
        this.kind = kind;
        this.number = number;
        this.count = count;
        this.bits = bits;
        this.spelling = spelling;
        text = null;
        isMissing = false;
    }

    CellKind kind() {
        return kind;
    }

    double number() {
        return number;
    }

    long count() {
        return count;
    }

    boolean isMissing() {
        return isMissing;
    }

    String text() {
        if (text == null) {
            text = spelling.apply(bits);
        }
        return text;
    }
}
