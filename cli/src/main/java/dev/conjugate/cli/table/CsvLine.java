package dev.conjugate.cli.table;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;

/** Puts each line that FastCSV splits in the same cells. */
final class CsvLine extends AbstractBaseCsvCallbackHandler<LineCells> {

    private final LineCells cells;
    private final long linesBefore;

    /** Between aligned columns, a run of spaces is one delimiter. */
    private final boolean dropsEmpty;

    private long unwanted;
    private boolean isWanted;

    /** @param linesBefore those of the file that FastCSV does not see */
    CsvLine(LineCells cells, char delimiter, long linesBefore) {
        this.cells = cells;
        this.linesBefore = linesBefore;
        dropsEmpty = delimiter == ' ';
    }

    /** The cells of the next so many records are not needed. */
    void passOver(long records) {
        unwanted = records;
    }

    /** The line on which the latest record starts. */
    long line() {
        return linesBefore + getStartingLineNumber();
    }

    @Override
    protected void handleBegin(long line) {
        isWanted = unwanted-- <= 0;
        cells.begin(line());
    }

    @Override
    protected void handleField(int index, char[] buffer, int offset, int length, boolean inQuotes) {
        if (isWanted && (!dropsEmpty || length > 0 || inQuotes)) {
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
