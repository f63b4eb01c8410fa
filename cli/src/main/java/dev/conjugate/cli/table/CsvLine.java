package dev.conjugate.cli.table;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;

/** Puts each line that FastCSV splits in the same cells. */
final class CsvLine extends AbstractBaseCsvCallbackHandler<LineCells> {
    private final LineCells cells;

    /** Between aligned columns, a run of spaces is one delimiter. */
    private final boolean dropsEmpty;

    CsvLine(LineCells cells, char delimiter) {
        this.cells = cells;
        dropsEmpty = delimiter == ' ';
    }

    @Override
    protected void handleBegin(long line) {
        cells.begin(line);
    }

    @Override
    protected void handleField(int index, char[] buffer, int offset, int length, boolean inQuotes) {
        if (!dropsEmpty || length > 0 || inQuotes) {
            cells.add(buffer, offset, length, inQuotes ? CellKind.QUOTED : CellKind.TEXT);
        }
    }

    @Override
    protected void handleComment(char[] buffer, int offset, int length) {
        cells.addComment(buffer, offset, length);
    }

    @Override
    protected LineCells buildRecord() {
        return cells;
    }
}
