package dev.conjugate.cli.table;

import org.jspecify.annotations.Nullable;

/** The lines of a table, from its header on. */
interface Lines {

    /** Puts another line in the table's cells, or returns false at the end. */
    boolean next();

    /** Passes over the next lines as far as they are plain rows of this shape, and returns them; null if there are none. */
    default @Nullable PlainRows nextPlain(PlainRequest request, RowShape shape) {
        return null;
    }
}
