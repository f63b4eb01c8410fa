package dev.conjugate.cli.input;

import dev.conjugate.cli.table.Cells;
import dev.conjugate.cli.table.Table;
import dev.conjugate.validation.row.Names;
import java.util.Set;

/** What counts as a missing cell, and whether it drops its row or ends the reading. */
record MissingCells(boolean skip, boolean naIsLabel, Set<String> categories) {
    /** Stricter than for numbers: "Na" and "null" are plausible names. */
    private static final Set<String> MISSING_LABELS = Set.of("NA", "N/A", "n/a", "#N/A");

    /** Whether the cell drops its row. */
    boolean dropsNumber(Table table, int column, String name) {
        return table.cells().isMissing(column) && drop(table, column, name, "");
    }

    /** Whether the cell drops its row. As in R, NA is missing but "NA" in quotes is a name. */
    boolean dropsLabel(Table table, int column, String name) {
        Cells cells = table.cells();
        if (!cells.isMissing(column)) {
            return false;
        }
        if (cells.length(column) == 0) {
            return drop(table, column, name, "");
        }
        if (naIsLabel || cells.isQuoted(column)) {
            return false;
        }
        String text = cells.text(column);
        return MISSING_LABELS.contains(text)
                && !categories.contains(text)
                && drop(table, column, name, ", or --na-is-label if it is a name");
    }

    private boolean drop(Table table, int column, String name, String otherRemedy) {
        if (skip) {
            return true;
        }
        String text = table.cells().text(column);
        throw table.error(
                column,
                name + " is missing (the cell is " + (text.isEmpty() ? "empty" : Names.quote(text))
                        + "); give --skip-missing to drop such rows" + otherRemedy);
    }
}
