package dev.conjugate.cli.table;

import dev.conjugate.validation.row.InputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** The rows of a sheet, in which a table is found as it is in delimited text. Its first rows set its columns. */
public final class SheetGrid implements Preview {
    /** A row that is not blank, without empty cells at its end. */
    public record SheetRow(long number, List<Stored> cells, boolean isHidden) {}

    private final String name;
    private final Iterator<SheetRow> rest;
    private final Deque<SheetRow> ahead = new ArrayDeque<>();
    private final List<Line> lines = new ArrayList<>();
    private int left = Integer.MAX_VALUE;
    private int right;
    private long line;
    private long hiddenRows;

    private SheetGrid(String name, Iterator<SheetRow> rows) {
        this.name = name;
        rest = rows;
        while (ahead.size() < RowCursor.FIRST_ROWS && rows.hasNext()) {
            SheetRow row = rows.next();
            ahead.add(row);
            left = Math.min(left, firstFilled(row));
            right = Math.max(right, row.cells.size());
        }
        var cells = new LineCells();
        for (SheetRow row : ahead) {
            fill(cells, row);
            lines.add(Line.of(cells, '\t'));
        }
    }

    public static RowCursor table(
            String name, Iterator<SheetRow> rows, TableFormat format, Collection<String> expectedNames) {
        return new Table(name, format.withDelimiter('\t'), new SheetGrid(name, rows), expectedNames);
    }

    @Override
    public List<Line> lines(char delimiter) {
        return lines;
    }

    @Override
    public boolean contains(char delimiter) {
        return true;
    }

    @Override
    public String place(long number) {
        return "row " + number;
    }

    @Override
    public List<String> assumptions() {
        return hiddenRows == 0 ? List.of() : List.of("hidden rows are data (" + hiddenRows + ")");
    }

    @Override
    public Lines reader(char delimiter, long firstLine, LineCells cells) {
        ahead.removeIf(row -> row.number < firstLine);
        line = firstLine - 1;
        return () -> next(cells);
    }

    private boolean next(LineCells cells) {
        if (ahead.isEmpty()) {
            if (!rest.hasNext()) {
                return false;
            }
            ahead.add(rest.next());
        }
        if (++line < ahead.element().number) {
            fill(cells, new SheetRow(line, List.of(), false));
            return true;
        }
        SheetRow row = ahead.remove();
        hiddenRows += row.isHidden ? 1 : 0;
        fill(cells, row);
        if (cells.isBlankFrom(0)) {
            throw new InputException(
                    name + ", " + place(line) + ": the row's cells are all outside the columns of the table");
        }
        return true;
    }

    private void fill(LineCells cells, SheetRow row) {
        cells.begin(row.number);
        for (int column = left; column < right; column++) {
            Stored cell = column < row.cells.size() ? row.cells.get(column) : Stored.EMPTY;
            cells.add(cell.text().toCharArray(), 0, cell.text().length(), cell.kind());
        }
    }

    private static int firstFilled(SheetRow row) {
        int column = 0;
        while (row.cells.get(column).text().isEmpty()) {
            column++;
        }
        return column;
    }
}
