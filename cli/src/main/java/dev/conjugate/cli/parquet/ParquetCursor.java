package dev.conjugate.cli.parquet;

import dev.conjugate.cli.parquet.ParquetFiles.Member;
import dev.conjugate.cli.table.CellKind;
import dev.conjugate.cli.table.Header;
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
    private static final int END_ROWS = 10_000;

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
    private int member = -1;
    private long start;
    private long end;
    private long row = -1;

    ParquetCursor(String name, List<Member> members, TableFormat format) {
        this.name = name;
        this.members = members;
        this.format = format;
        starts = new long[members.size() + 1];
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
        header = new Header(name, names);
        columns = new ColumnCursor[names.size()];
        values = new ColumnValue[names.size()];
        valueRows = new long[names.size()];
        Arrays.fill(valueRows, -1);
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
        row++;
        while (row == end) {
            if (member + 1 == members.size()) {
                return false;
            }
            closePart();
            part = new ParquetPart(members.get(++member));
            start = starts[member];
            end = starts[member + 1];
            Arrays.fill(columns, null);
        }
        return true;
    }

    @Override
    public boolean mayEndSoon() {
        return starts[members.size()] - row <= END_ROWS;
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
        closePart();
    }

    private void closePart() {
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
