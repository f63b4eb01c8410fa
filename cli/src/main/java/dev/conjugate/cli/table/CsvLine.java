package dev.conjugate.cli.table;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;

/** Puts each line that FastCSV splits in the same cells, in place of the last or after it. */
final class CsvLine extends AbstractBaseCsvCallbackHandler<LineCells> {
    private LineCells cells;
    private boolean gathers;

    /** Between aligned columns, a run of spaces is one delimiter. */
    private final boolean dropsEmpty;

    CsvLine(LineCells cells, char delimiter) {
        this.cells = cells;
        dropsEmpty = delimiter == ' ';
    }

    /** From here on, lines go one after another into these cells, which are emptied first. */
    void gatherIn(LineCells batch) {
        batch.begin(cells.line());
        cells = batch;
        gathers = true;
    }

    @Override
    protected void handleBegin(long line) {
        if (gathers) {
            cells.beginAnother(line);
        } else {
            cells.begin(line);
        }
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
