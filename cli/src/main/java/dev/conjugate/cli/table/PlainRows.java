package dev.conjugate.cli.table;

import dev.conjugate.validation.row.Kind;
import java.util.BitSet;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;

/**
 * A block of rows as one array for each column of a {@link PlainRequest}. It is read in runs, which end before each row
 * with a cell that is not plain.
 */
public final class PlainRows {

    /** Stands for a cell that is not plain. No count, code or finite number has these bits. */
    public static final long ODD = -1;

    private final long[][] columns;
    private final LabelCodes[] codes;
    private final int size;
    private final BitSet oddRows;
    private final IntFunction<RowCells> cells;
    private int from;
    private int to;

    /**
     * @param columns counts, the bits of real numbers, or the codes of labels
     * @param cells reads a row of the block again
     */
    public PlainRows(long[][] columns, LabelCodes[] codes, int size, BitSet oddRows, IntFunction<RowCells> cells) {
        this.columns = columns;
        this.codes = codes;
        this.size = size;
        this.oddRows = oddRows;
        this.cells = cells;
    }

    public static long ofReal(double number) {
        return Double.isFinite(number) ? Double.doubleToRawLongBits(number) : ODD;
    }

    /** What to store for a count, which is negative if the cell is not a plain one. */
    public static long ofWhole(long count, Kind kind) {
        return count < 0 || (count > 1 && kind == Kind.FLAG) ? ODD : count;
    }

    public int size() {
        return size;
    }

    /** Starts the longest run at this row, and returns its length, which is 0 if the row is odd. */
    public int startRun(int row) {
        int odd = oddRows.nextSetBit(row);
        from = row;
        to = odd < 0 ? size : odd;
        return to - from;
    }

    /** The first row of the run. */
    public int from() {
        return from;
    }

    /** The row after the run. */
    public int to() {
        return to;
    }

    /** The number in one row of the column at that position in the request. */
    public double real(int wanted, int row) {
        return Double.longBitsToDouble(columns[wanted][row]);
    }

    public long count(int wanted, int row) {
        return columns[wanted][row];
    }

    /** The number that {@link #label} has given for the same text; negative if it is yet to be asked. */
    public int knownLabel(int wanted, int row) {
        return codes[wanted].knownMeaning((int) columns[wanted][row]);
    }

    /** The number that the function gives a label. Each column must always come with the same function. */
    public int label(int wanted, int row, ToIntFunction<String> numbering) {
        return codes[wanted].meaning((int) columns[wanted][row], numbering);
    }

    /** All the cells of a row, and its line. This is slow, and works as long as the table is open. */
    public RowCells cells(int row) {
        return cells.apply(row);
    }
}
