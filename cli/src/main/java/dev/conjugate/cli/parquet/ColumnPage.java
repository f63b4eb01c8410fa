package dev.conjugate.cli.parquet;

import java.io.IOException;
import org.apache.parquet.column.values.ValuesReader;

/** The decoders of one page. It has a value for each row that is not null. */
record ColumnPage(int rows, Presence presence, ValuesReader values, boolean usesDictionary) {
    interface Presence {
        /** Whether the next row has a value. */
        boolean next() throws IOException;
    }
}
