package dev.conjugate.cli.parquet;

import dev.conjugate.cli.parquet.ParquetFiles.Member;
import dev.conjugate.cli.table.CellKind;
import dev.conjugate.cli.table.Header;
import dev.conjugate.cli.table.Helpers;
import dev.conjugate.cli.table.LabelCodes;
import dev.conjugate.cli.table.PlainRequest;
import dev.conjugate.cli.table.PlainRows;
import dev.conjugate.cli.table.RowCells;
import dev.conjugate.cli.table.RowCursor;
import dev.conjugate.cli.table.Stored;
import dev.conjugate.cli.table.TableFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The rows of Parquet files, one file after another. A column is read only where a cell of it is asked for. The header
 * has the columns of all the files, and those that a file lacks are missing in its rows.
 */
final class ParquetCursor implements RowCursor, RowCells, AutoCloseable {
    /** A file with fewer rows is read one row at a time. */
    private static final int FEW_ROWS = 2000;

    /** So is a table of more columns. Blocks and single rows each hold a page of every column, which is often 1 MB. */
    private static final long MOST_COLUMNS = Runtime.getRuntime().maxMemory() >> 23;

    private final String name;
    private final List<Member> members;
    private final TableFormat format;
    private final Header header;

    /** The number of rows before each file, and lastly in all. */
    private final long[] starts;

    private final @Nullable ColumnCursor[] columns;

    /** The last value that was asked for in each column, and its row. A cell is asked about several times. */
    private final ColumnValue[] values;

    private final long[] valueRows;

    /** The files that hold the first rows. They stay open, or a look at each column would parse their footers again. */
    private final List<ParquetPart> firstParts = new ArrayList<>();

    private @Nullable ParquetPart part;
    private @Nullable PartBlocks blocks;
    private LabelCodes @Nullable [] codes;
    private @Nullable ParquetCursor again;
    private final Helpers helpers = new Helpers();
    private int member;
    private long start;
    private long end;
    private long row = -1;

    ParquetCursor(String name, List<Member> members, TableFormat format) {
        this(name, members, format, Extent.of(name, members));
    }

    private ParquetCursor(ParquetCursor other) {
        this(other.name, other.members, other.format, new Extent(other.header, other.starts));
    }

    private ParquetCursor(String name, List<Member> members, TableFormat format, Extent extent) {
        this.name = name;
        this.members = members;
        this.format = format;
        header = extent.header;
        starts = extent.starts;
        columns = new ColumnCursor[header.names().size()];
        values = new ColumnValue[columns.length];
        valueRows = new long[columns.length];
        Arrays.fill(valueRows, -1);
    }

    /** The columns and rows of all the files. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    private record Extent(Header header, long[] starts) {

        static Extent of(String name, List<Member> members) {
            long[] starts = new long[members.size() + 1];
            List<String> names = new ArrayList<>();
            for (int i = 0; i < members.size(); i++) {
                try (var each = new ParquetPart(members.get(i))) {
                    starts[i + 1] = starts[i] + each.rows();
                    // A name that one file has twice stays twice, so that it is refused if used.
                    Set<String> earlier = new HashSet<>(names);
                    each.names().stream()
                            .filter(column -> !earlier.contains(column))
                            .forEach(names::add);
                }
            }
            return new Extent(new Header(name, names), starts);
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public TableFormat format() {
        return format;
    }

    @Override
    public Header header() {
        return header;
    }

    @Override
    public RowCells cells() {
        return this;
    }

    @Override
    public boolean next() {
        return moveTo(row + 1);
    }

    private boolean moveTo(long target) {
        if (target >= starts[members.size()]) {
            return false;
        }
        row = target;
        if (row >= end) {
            closePart();
            while (row >= starts[member + 1]) {
                member++;
            }
            part = new ParquetPart(members.get(member));
            start = starts[member];
            end = starts[member + 1];
            Arrays.fill(columns, null);
        }
        return true;
    }

    @Override
    public @Nullable PlainRows nextPlain(PlainRequest request) {
        if (row + 1 == end || end - start < FEW_ROWS || request.columns().size() > MOST_COLUMNS) {
            return null;
        }
        if (blocks == null) {
            codes = codes == null ? request.newCodes() : codes;
            // The pages of the first rows may never be needed again.
            Arrays.fill(columns, null);
            long before = start;
            blocks = new PartBlocks(
                    members.get(member),
                    header,
                    request,
                    codes,
                    helpers,
                    row + 1 - start,
                    at -> readAgain(before + at));
        }
        PlainRows run = blocks.runAt(row + 1 - start);
        row += run == null ? 0 : run.to() - run.from();
        return run;
    }

    /** The cells of a row that has been passed. Going forward is quicker than going back. */
    private RowCells readAgain(long target) {
        if (again == null || again.row > target) {
            closeAgain();
            again = new ParquetCursor(this);
        }
        again.moveTo(target);
        return again;
    }

    @Override
    public List<Stored> firstStored(int column) {
        if (firstParts.isEmpty()) {
            for (int i = 0; i < members.size() && starts[i] < FIRST_ROWS; i++) {
                if (starts[i + 1] > starts[i]) {
                    firstParts.add(new ParquetPart(members.get(i)));
                }
            }
        }
        List<Stored> cells = new ArrayList<>();
        for (ParquetPart each : firstParts) {
            ColumnCursor cursor = each.column(header.names().get(column));
            for (long at = 0; at < each.rows() && cells.size() < FIRST_ROWS; at++) {
                ColumnValue value = cursor.at(at);
                cells.add(new Stored(value.text(), value.kind()));
            }
        }
        return cells;
    }

    @Override
    public String place(long line) {
        int file = 0;
        while (file + 1 < members.size() && starts[file + 1] < line) {
            file++;
        }
        String label = members.get(file).label();
        return "row " + (line - starts[file]) + (label.isEmpty() ? "" : " of " + label);
    }

    @Override
    public long line() {
        return row + 1;
    }

    @Override
    public CellKind kind(int column) {
        return value(column).kind();
    }

    @Override
    public String text(int column) {
        return value(column).text();
    }

    @Override
    public double number(int column) {
        return value(column).number();
    }

    @Override
    public long count(int column) {
        return value(column).count();
    }

    @Override
    public boolean isMissing(int column) {
        return value(column).isMissing();
    }

    @Override
    public void close() {
        firstParts.forEach(ParquetPart::close);
        helpers.close();
        closePart();
        closeAgain();
    }

    private void closeAgain() {
        if (again != null) {
            again.close();
        }
    }

    private void closePart() {
        if (blocks != null) {
            blocks.close();
            blocks = null;
        }
        if (part != null) {
            part.close();
        }
    }

    private ColumnValue value(int column) {
        if (valueRows[column] != row) {
            values[column] = cursor(column).at(row - start);
            valueRows[column] = row;
        }
        return values[column];
    }

    private ColumnCursor cursor(int column) {
        ColumnCursor cursor = columns[column];
        if (cursor == null) {
            cursor = Objects.requireNonNull(part).column(header.names().get(column));
            columns[column] = cursor;
        }
        return cursor;
    }
}
