package dev.conjugate.cli.parquet;

import dev.conjugate.cli.table.Header;
import dev.conjugate.cli.table.Helpers;
import dev.conjugate.cli.table.LabelCodes;
import dev.conjugate.cli.table.PlainRequest;
import dev.conjugate.cli.table.PlainRows;
import dev.conjugate.cli.table.RowCells;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The wanted columns of one file in blocks of rows. While a block is used, the columns of the next are decoded side by side. */
final class PartBlocks implements AutoCloseable {

    private static final int BLOCK_CELLS = 1 << 16;
    private static final int LEAST_ROWS = 1024;

    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    private record Decoded(long[] values, BitSet odd) {}

    private final ParquetPart part;
    private final List<PlainColumn> columns = new ArrayList<>();
    private final LabelCodes[] codes;
    private final Helpers helpers;
    private final LongFunction<RowCells> cells;
    private final int blockRows;
    private List<Supplier<Decoded>> ahead;
    private @Nullable PlainRows block;
    private long start;
    private long end;

    /** @param cells reads a row again; rows count from 0 within the file */
    PartBlocks(
            ParquetFiles.Member member,
            Header header,
            PlainRequest request,
            LabelCodes[] codes,
            Helpers helpers,
            long firstRow,
            LongFunction<RowCells> cells) {
        this.codes = codes;
        this.helpers = helpers;
        this.cells = cells;
        part = new ParquetPart(member);
        for (PlainRequest.Wanted wanted : request.columns()) {
            ColumnCursor cursor = part.column(header.names().get(wanted.column()));
            columns.add(new PlainColumn(
                    cursor, wanted.field().kind(), request.numbers().get(), codes[columns.size()]));
        }
        blockRows = Math.max(LEAST_ROWS, BLOCK_CELLS / columns.size());
        end = firstRow;
        ahead = decodeNext();
    }

    /** The run that starts at this row; null if the row is not plain. Rows must be asked for in order. */
    @Nullable
    PlainRows runAt(long row) {
        while (block == null || row >= end) {
            block = takeNext();
        }
        return block.startRun((int) (row - start)) > 0 ? block : null;
    }

    @Override
    public void close() {
        part.close();
    }

    private PlainRows takeNext() {
        long[][] values = new long[columns.size()][];
        var odd = new BitSet();
        for (int i = 0; i < values.length; i++) {
            Decoded column = ahead.get(i).get();
            values[i] = column.values;
            odd.or(column.odd);
        }
        long first = end;
        start = first;
        end += values[0].length;
        ahead = decodeNext();
        return new PlainRows(values, codes, values[0].length, odd, row -> cells.apply(first + row));
    }

    private List<Supplier<Decoded>> decodeNext() {
        long first = end;
        int rows = (int) Math.min(blockRows, part.rows() - first);
        List<Supplier<Decoded>> started = new ArrayList<>();
        for (int i = 0; rows > 0 && i < columns.size(); i++) {
            PlainColumn column = columns.get(i);
            started.add(helpers.start(() -> decode(column, first, rows)));
        }
        return started;
    }

    private static Decoded decode(PlainColumn column, long first, int rows) {
        long[] values = column.read(first, rows);
        var odd = new BitSet();
        for (int row = 0; row < rows; row++) {
            if (values[row] == PlainRows.ODD) {
                odd.set(row);
            }
        }
        return new Decoded(values, odd);
    }
}
