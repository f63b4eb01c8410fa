package dev.conjugate.cli.input;

import dev.conjugate.cli.table.Cells;
import dev.conjugate.validation.row.InputException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;

/**
 * Notices a file that ends inside its last number, where what is left, such as {@code 0.} or a mantissa without its
 * exponent, would fail a sampler that is right. The sign is a last cell shorter than any above it, and no line end.
 */
final class CutOff {
    /** Among fewer, the last cell is too often the shortest by chance. */
    private static final int MIN_ROWS = 100;

    private long rows;
    private int shortest = Integer.MAX_VALUE;
    private boolean lastIsShortest;

    void watch(Cells cells) {
        int length = cells.length(cells.size() - 1);
        lastIsShortest = length < shortest;
        shortest = Math.min(shortest, length);
        rows++;
    }

    void finish(Path path) {
        if (rows >= MIN_ROWS && lastIsShortest && lacksLineEnd(path)) {
            throw new InputException(
                    path + " looks truncated: its last number is shorter than all the others and has no"
                            + " line end; remove that row, or end the line if it is whole");
        }
    }

    private static boolean lacksLineEnd(Path path) {
        try (var file = new RandomAccessFile(path.toFile(), "r")) {
            file.seek(file.length() - 1);
            return file.read() > '\r';
        } catch (IOException e) {
            throw new InputException("cannot read " + path + ": " + e.getMessage(), e);
        }
    }
}
