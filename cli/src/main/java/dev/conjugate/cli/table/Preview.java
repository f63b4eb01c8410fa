package dev.conjugate.cli.table;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The start of a file in which the header has yet to be found, kept so that the file is read only once. */
interface Preview {
    /** The first lines that are not blank. */
    List<Line> lines(char delimiter);

    boolean contains(char delimiter);

    /** What messages call the line with this number. */
    String place(long line);

    /** The lines from the one with this number on, which go into these cells. */
    Lines reader(char delimiter, long firstLine, LineCells cells);

    /** The delimiter that Excel's first line {@code sep=;} names, if there is one. */
    default @Nullable Character excelHint() {
        return null;
    }

    default List<String> assumptions() {
        return List.of();
    }

    /** The first lines that may be a header or data. */
    default List<Line> rows(char delimiter) {
        return rowsFrom(excelHint() == null ? 1 : 2, delimiter);
    }

    default List<Line> rowsFrom(long number, char delimiter) {
        return lines(delimiter).stream()
                .filter(line -> line.number() >= number && !line.isComment() && !line.isRule())
                .toList();
    }
}
