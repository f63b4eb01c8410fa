package dev.conjugate.cli.table;

/**
 * What tells a row of data from the other lines of a table.
 *
 * @param columns those of the header
 * @param width those and any spare delimiters that end each row
 * @param header the text by which a second copy of the header is recognised
 */
record RowShape(int columns, int width, boolean isRuled, String header) {

    /** Whether a line that starts so could be a rule or a footer. */
    static boolean mayDecorate(char first, boolean isRuled) {
        return first == '(' || first == '`' || (isRuled && !Character.isLetterOrDigit(first));
    }
}
