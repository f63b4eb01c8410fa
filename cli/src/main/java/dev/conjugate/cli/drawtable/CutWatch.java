package dev.conjugate.cli.drawtable;

import dev.conjugate.cli.file.FileErrors;
import dev.conjugate.cli.file.PlainFile;
import dev.conjugate.cli.table.LineCells;
import dev.conjugate.validation.row.InputException;
import java.io.IOException;
import java.io.RandomAccessFile;

/** Notices a file that ends inside a number. A mantissa without its exponent would fail a sampler that is right. */
final class CutWatch {
    /** Among fewer rows, the last cell is too often the shortest by chance. */
    private static final int FEWEST_ROWS = 100;

    private long rows;
    private int shortest = Integer.MAX_VALUE;
    private int lastLength = Integer.MAX_VALUE;

    void see(LineCells row) {
        rows++;
        shortest = Math.min(shortest, lastLength);
        lastLength = row.length(row.size() - 1);
    }

    void finish(PlainFile file) {
        if (rows == 0) {
            throw new InputException(file.name() + " has no draws");
        }
        if (rows >= FEWEST_ROWS && lastLength < shortest && lacksLineEnd(file)) {
            throw new InputException(file.name() + " looks truncated: its last number is shorter than all the others"
                    + " and has no line end; remove that row, or end the line if it is whole");
        }
    }

    private static boolean lacksLineEnd(PlainFile file) {
        try (var bytes = new RandomAccessFile(file.path().toFile(), "r")) {
            bytes.seek(bytes.length() - 1);
            return bytes.read() > '\r';
        } catch (IOException e) {
            throw FileErrors.cannot("read", file.name(), e);
        }
    }
}
