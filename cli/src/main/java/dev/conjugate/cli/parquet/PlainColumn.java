package dev.conjugate.cli.parquet;

import dev.conjugate.cli.table.CellKind;
import dev.conjugate.cli.table.LabelCodes;
import dev.conjugate.cli.table.PlainNumbers;
import dev.conjugate.cli.table.PlainRows;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Kind;
import java.util.Arrays;

/** A column's cells in the form of {@link PlainRows}. */
final class PlainColumn {

    private final ColumnCursor cursor;
    private final Kind kind;
    private final PlainNumbers numbers;
    private final LabelCodes codes;
    private boolean isDamaged;

    PlainColumn(ColumnCursor cursor, Kind kind, PlainNumbers numbers, LabelCodes codes) {
        this.cursor = cursor;
        this.kind = kind;
        this.numbers = numbers;
        this.codes = codes;
    }

    long[] read(long first, int rows) {
        long[] values = new long[rows];
        if (!isDamaged) {
            try {
                cursor.read(first, this::plain, values);
                return values;
            } catch (InputException e) {
                // The rows are then read one by one, so that the first fault among them is the one reported.
                isDamaged = true;
            }
        }
        Arrays.fill(values, PlainRows.ODD);
        return values;
    }

    private long plain(ColumnValue value) {
        if (value.isMissing() || value.kind().flaw(true) != null) {
            return PlainRows.ODD;
        }
        if (kind == Kind.REAL && value.kind() == CellKind.NUMBER) {
            return PlainRows.ofReal(value.number());
        }
        if (kind != Kind.LABEL && kind != Kind.REAL && value.count() >= 0) {
            return PlainRows.ofWhole(value.count(), kind);
        }
        char[] text = value.text().toCharArray();
        return switch (kind) {
            case LABEL -> codes.code(text, 0, text.length);
            case REAL -> PlainRows.ofReal(numbers.real(text, 0, text.length));
            case COUNT, FLAG -> PlainRows.ofWhole(numbers.count(text, 0, text.length), kind);
        };
    }
}
