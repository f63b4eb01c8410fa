package dev.conjugate.cli.sheet;

import dev.conjugate.cli.table.CellKind;
import dev.conjugate.cli.table.SheetGrid.SheetRow;
import dev.conjugate.cli.table.Stored;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellRangeAddress;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;

/** The rows of a sheet that are not blank. A cell that is merged over several rows appears in each of them. */
final class SheetRows implements Iterator<SheetRow> {
    private record Merged(Stored cell, int lastRow) {}

    private final String name;
    private final SheetSurvey survey;
    private final SheetCells values = new SheetCells();
    private final Iterator<Row> rows;
    private final Deque<CellRangeAddress> mergesBelow;
    private final Map<Integer, Merged> mergedByColumn = new HashMap<>();
    private @Nullable SheetRow next;
    private int number;

    SheetRows(String name, Sheet sheet, SheetSurvey survey) {
        this.name = name;
        this.survey = survey;
        mergesBelow = new ArrayDeque<>(survey.merges());
        try {
            rows = sheet.openStream().iterator();
        } catch (IOException | RuntimeException e) {
            throw Workbook.damaged(name, e);
        }
    }

    @Override
    public boolean hasNext() {
        try {
            while (next == null && rows.hasNext()) {
                next = convert(rows.next());
            }
            return next != null;
        } catch (RuntimeException e) {
            throw Workbook.damaged(name, e);
        }
    }

    @Override
    public SheetRow next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        SheetRow row = Objects.requireNonNull(next);
        next = null;
        return row;
    }

    private @Nullable SheetRow convert(Row row) {
        // Rows need not state their number.
        number = Math.max(number + 1, row.getRowNum());
        List<Stored> cells = new ArrayList<>(row.getCellCount());
        for (Cell cell : row) {
            cells.add(
                    cell == null
                            ? Stored.EMPTY
                            : survey.isUncalculated(cell)
                                    ? new Stored("=" + cell.getFormula(), CellKind.UNCALCULATED)
                                    : values.of(cell));
        }
        while (!cells.isEmpty() && cells.get(cells.size() - 1).text().isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        if (cells.isEmpty()) {
            return null;
        }
        fillMerged(cells);
        return new SheetRow(number, cells, row.isHidden());
    }

    private void fillMerged(List<Stored> cells) {
        mergedByColumn.values().removeIf(merged -> merged.lastRow < number);
        mergedByColumn.forEach((column, merged) -> {
            cells.addAll(Collections.nCopies(Math.max(0, column + 1 - cells.size()), Stored.EMPTY));
            cells.set(column, merged.cell);
        });
        // A range counts its rows from 0.
        while (!mergesBelow.isEmpty() && mergesBelow.element().getFirstRow() < number) {
            CellRangeAddress range = mergesBelow.remove();
            int column = range.getFirstColumn();
            if (range.getFirstRow() + 1 == number
                    && column < cells.size()
                    && !cells.get(column).text().isEmpty()) {
                var below = new Stored(cells.get(column).text(), CellKind.MERGED);
                mergedByColumn.put(column, new Merged(below, range.getLastRow() + 1));
            }
        }
    }
}
