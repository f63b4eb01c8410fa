package dev.conjugate.cli.table;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.nio.CharBuffer;

/** The cells of the current row of a {@link RowCursor}. */
public interface RowCells {
    /** The number of the line or row, from 1. */
    long line();

    CellKind kind(int column);

    /** The cell without surrounding spaces; empty if it has no value. */
    String text(int column);

    /** The value of a {@link CellKind#NUMBER}. */
    default double number(int column) {
        return JavaDoubleParser.parseDouble(text(column));
    }

    /** The value of a cell that is stored as a whole number or a truth value; negative if its text must tell. */
    default long count(int column) {
        return -1;
    }

    default boolean isMissing(int column) {
        return saysMissing(text(column));
    }

    /** Puts the first characters of the cell in place of the target's. */
    default void copyStart(int column, CharBuffer target) {
        String text = text(column);
        int length = Math.min(text.length(), target.capacity());
        text.getChars(0, length, target.array(), 0);
        target.limit(length);
    }

    /** Whether the text is empty, or says NA, N/A, #N/A or null in any letter case. */
    static boolean saysMissing(String text) {
        return switch (text.length()) {
            case 0 -> true;
            case 2 -> text.equalsIgnoreCase("na");
            case 3 -> text.equalsIgnoreCase("n/a");
            case 4 -> text.equalsIgnoreCase("#n/a") || text.equalsIgnoreCase("null");
            default -> false;
        };
    }
}
