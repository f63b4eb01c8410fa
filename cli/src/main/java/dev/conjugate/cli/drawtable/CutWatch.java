package dev.conjugate.cli.drawtable;

import dev.conjugate.cli.file.FileErrors;
import dev.conjugate.cli.file.PlainFile;
import dev.conjugate.cli.table.Table;
import dev.conjugate.validation.row.InputException;
import java.io.IOException;
import java.io.RandomAccessFile;

/** Notices a file that ends inside a number. A mantissa without its exponent would fail a sampler that is right. */
final class CutWatch {
    /** Among fewer rows, the last cell is too often the shortest by chance. */
    private static final int FEWEST_ROWS = 100;

    private final PlainFile file;

    private final Table table;
    private final boolean lacksLineEnd;
    private long seen;
    private int shortest = Integer.MAX_VALUE;
    private int lastLength = Integer.MAX_VALUE;

    CutWatch(PlainFile file, Table table, DrawRows rows) {
        this.file = file;
        this.table = table;
        lacksLineEnd = lacksLineEnd(file);
        if (lacksLineEnd) {
            rows.takeSingly();
        }
    }

    /** Takes the current row. */
    void see() {
        seen++;
        if (lacksLineEnd) {
            shortest = Math.min(shortest, lastLength);
            lastLength = table.cells().length(table.cells().size() - 1);
        }
    }

    void finish() {
        if (seen == 0) {
            throw new InputException(file.name() + " has no draws");
        }
        if (seen >= FEWEST_ROWS && lastLength < shortest) {
            throw new InputException(file.name() + " looks truncated: its last number is shorter than all the others"
                    + " and has no line end; remove that row, or end the line if it is whole");
        }
    }

    private static boolean lacksLineEnd(PlainFile file) {
        try (var bytes = new RandomAccessFile(file.path().toFile(), "r")) {
            bytes.seek(Math.max(0, bytes.length() - 1));
            return bytes.read() > '\r';
        } catch (IOException e) {
            throw FileErrors.cannot("read", file.name(), e);
        }
    }
}
