package dev.conjugate.cli.parquet;

/** One column of one file. */
interface ColumnCursor {
    /** The value in a row, counted from 0, which must not be above the last one asked for. It is good until the next. */
    ColumnValue at(long row);
}
