package dev.conjugate.cli.table;

import java.util.Collection;
import java.util.function.Function;

/** A table of rows in any format. */
public interface RowFile {
    /**
     * Opens the table, hands it to the reader and closes it.
     *
     * @param expectedNames the columns that the reader will look for, which help to tell the header from a title
     */
    <T> T read(Collection<String> expectedNames, Function<RowCursor, T> reader);
}
