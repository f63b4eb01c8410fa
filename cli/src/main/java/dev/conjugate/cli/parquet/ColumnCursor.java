package dev.conjugate.cli.parquet;

import java.util.function.ToLongFunction;

/** One column of one file. */
interface ColumnCursor {
    /** The value in a row, counted from 0, which must not be above the last one asked for. It is good until the next. */
    ColumnValue at(long row);

    /** Puts what the function makes of the values from this row on in the whole array. The function must be the same each time, and the row after the last one read. */
    default void read(long from, ToLongFunction<ColumnValue> function, long[] target) {
        for (int i = 0; i < target.length; i++) {
            target[i] = function.applyAsLong(at(from + i));
        }
    }
}
