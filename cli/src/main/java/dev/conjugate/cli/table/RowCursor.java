package dev.conjugate.cli.table;

import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Wording;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A cursor over the rows of a table in any format. */
public interface RowCursor {
    /** The number of rows in a look ahead. */
    int FIRST_ROWS = 200;

    /** What messages call the file. */
    String name();

    /** What the user said of the format, with the delimiter that was found if the file has one. */
    TableFormat format();

    Header header();

    /** The cells of the current row. The same object serves every row. */
    RowCells cells();

    /** Moves to the next row, and returns false if there is none. */
    boolean next();

    /**
     * Passes over the next rows as far as they are known to be plain, and returns them as a run; null if there are none.
     * The request must be the same each time.
     */
    default @Nullable PlainRows nextPlain(PlainRequest request) {
        return null;
    }

    /** A column's cells in the first rows, for a look ahead. */
    List<Stored> firstStored(int column);

    default List<String> firstCells(int column) {
        return firstStored(column).stream().map(Stored::text).toList();
    }

    /** What messages call the line or row with this number. */
    String place(long line);

    /** The blank rows so far that had a row of data after them. */
    default long blankRows() {
        return 0;
    }

    /** The text of the titles and comments above the header. */
    default List<String> linesAbove() {
        return List.of();
    }

    /** Whether the header of a lone column may be a title, and its first value the true header. */
    default boolean headerMayBeTitle() {
        return false;
    }

    /** Refuses a table whose header stands below a number of this column. */
    default void refuseNumberAboveHeader(int column) {}

    /** What was assumed in reading the rows so far. */
    default List<String> assumptions() {
        return List.of();
    }

    /** An error about a cell of the current row. */
    default InputException error(int column, String problem) {
        return error(cells().line(), column, problem);
    }

    /** An error about a cell, or with {@link Header#ABSENT} about a whole line. */
    default InputException error(long line, int column, String problem) {
        String name = column == Header.ABSENT ? "" : header().names().get(column);
        String cell = column == Header.ABSENT ? "" : ", column " + (name.isEmpty() ? column + 1 : Wording.quote(name));
        return new InputException(name() + ", " + place(line) + cell + ": " + problem);
    }
}
