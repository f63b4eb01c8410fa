package dev.conjugate.cli.table;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.RecordType;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Values;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The cells of the current line, without surrounding spaces, end to end in one reused buffer. */
public final class LineCells extends AbstractBaseCsvCallbackHandler<LineCells> {
    private static final Set<String> NOT_AVAILABLE = Set.of("na", "n/a", "#n/a", "null");

    /** Between aligned columns, a run of spaces is one delimiter. */
    private final boolean dropsEmpty;

    private char[] chars = new char[256];
    private int[] bounds = new int[17];
    private boolean[] quoted = new boolean[16];
    private int size;

    LineCells(char delimiter) {
        dropsEmpty = delimiter == ' ';
    }

    public int size() {
        return size;
    }

    /** The number of the line on which these cells start, from 1. */
    public long line() {
        return getStartingLineNumber();
    }

    public int length(int column) {
        return bounds[column + 1] - bounds[column];
    }

    public boolean isQuoted(int column) {
        return quoted[column];
    }

    public String text(int column) {
        return new String(chars, bounds[column], length(column));
    }

    /** Whether the cell is empty, or says NA, N/A, #N/A or null in any letter case. */
    public boolean isMissing(int column) {
        char first = length(column) > 1 && length(column) <= 4 ? chars[start(column)] : ' ';
        // Only a cell that is close to one of the words is worth a String.
        boolean isClose =
                (first == 'N' || first == 'n' || first == '#') && "aAuUnN/".indexOf(chars[start(column) + 1]) >= 0;
        return length(column) == 0
                || (isClose && NOT_AVAILABLE.contains(text(column).toLowerCase(Locale.ROOT)));
    }

    /** Puts the first characters of the cell in place of the target's. */
    public void copyStart(int column, CharBuffer target) {
        int length = Math.min(length(column), target.capacity());
        System.arraycopy(chars, bounds[column], target.array(), 0, length);
        target.limit(length);
    }

    char[] chars() {
        return chars;
    }

    int start(int column) {
        return bounds[column];
    }

    /** Whether this is a comment line, whose text after the {@code #} is then the only cell. */
    boolean isComment() {
        return getRecordType() == RecordType.COMMENT;
    }

    boolean isBlankFrom(int column) {
        return bounds[size] == bounds[column];
    }

    /** Whether the cells, end to end, are this text. */
    boolean spell(char[] text) {
        return bounds[size] == text.length && Arrays.equals(chars, 0, text.length, text, 0, text.length);
    }

    List<String> texts() {
        String[] texts = new String[size];
        for (int i = 0; i < size; i++) {
            String text = text(i);
            texts[i] = Header.isPlain(text) ? text : Values.clean(text);
        }
        return List.of(texts);
    }

    @Override
    protected void handleBegin(long line) {
        size = 0;
    }

    @Override
    protected void handleField(int index, char[] buffer, int offset, int length, boolean inQuotes) {
        if (dropsEmpty && length == 0 && !inQuotes) {
            return;
        }
        int from = offset;
        int to = offset + length;
        while (from < to && Values.isSpace(buffer[from])) {
            from++;
        }
        while (from < to && Values.isSpace(buffer[to - 1])) {
            to--;
        }
        int start = bounds[size];
        int end = start + to - from;
        if (end > chars.length || size == quoted.length) {
            grow(end);
        }
        System.arraycopy(buffer, from, chars, start, to - from);
        quoted[size++] = inQuotes;
        bounds[size] = end;
    }

    @Override
    protected void handleComment(char[] buffer, int offset, int length) {
        handleField(0, buffer, offset, length, true);
    }

    @Override
    protected LineCells buildRecord() {
        return this;
    }

    private void grow(int length) {
        if (length > Table.MAX_LINE_LENGTH) {
            throw new InputException(Table.LINE_TOO_LONG);
        }
        if (size == Table.MAX_COLUMNS) {
            throw new InputException("the line has more than the limit of " + Table.MAX_COLUMNS + " columns");
        }
        chars = length > chars.length ? Arrays.copyOf(chars, Math.min(2 * length, Table.MAX_LINE_LENGTH)) : chars;
        if (size == quoted.length) {
            quoted = Arrays.copyOf(quoted, Math.min(2 * size, Table.MAX_COLUMNS));
            bounds = Arrays.copyOf(bounds, quoted.length + 1);
        }
    }
}
