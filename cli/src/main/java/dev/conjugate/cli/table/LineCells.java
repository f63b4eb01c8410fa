package dev.conjugate.cli.table;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Values;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.List;

/** The cells of the current line, without surrounding spaces, end to end in one reused buffer. */
public final class LineCells implements RowCells {
    private char[] chars = new char[256];
    private int[] bounds = new int[17];
    private CellKind[] kinds = new CellKind[16];

    private int size;

    private long line;
    private boolean isComment;

    public int size() {
        return size;
    }

    /** The number of the line on which these cells start, from 1. */
    @Override
    public long line() {
        return line;
    }

    public int length(int column) {
        return start(column + 1) - start(column);
    }

    @Override
    public CellKind kind(int column) {
        return kinds[column];
    }

    boolean isQuoted(int column) {
        return kinds[column] == CellKind.QUOTED;
    }

    @Override
    public String text(int column) {
        return new String(chars, start(column), length(column));
    }

    @Override
    public double number(int column) {
        return JavaDoubleParser.parseDouble(chars, start(column), length(column));
    }

    @Override
    public boolean isMissing(int column) {
        return isMissing(chars, start(column), start(column + 1));
    }

    static boolean isMissing(char[] text, int from, int to) {
        char initial = from < to ? text[from] : ' ';
        // Only a cell that is close to one of the words is worth a String.
        boolean isClose = (initial == 'N' || initial == 'n' || initial == '#')
                && to - from > 1
                && to - from <= 4
                && "aAuUnN/".indexOf(text[from + 1]) >= 0;
        return from == to || (isClose && RowCells.saysMissing(new String(text, from, to - from)));
    }

    static int trimStart(char[] text, int from, int to) {
        int start = from;
        while (start < to && Values.isSpace(text[start])) {
            start++;
        }
        return start;
    }

    static int trimEnd(char[] text, int from, int to) {
        int end = to;
        while (end > from && Values.isSpace(text[end - 1])) {
            end--;
        }
        return end;
    }

    @Override
    public void copyStart(int column, CharBuffer target) {
        int length = Math.min(length(column), target.capacity());
        System.arraycopy(chars, start(column), target.array(), 0, length);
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
        return isComment;
    }

    boolean isBlankFrom(int column) {
        return start(size) == start(column);
    }

    /** Whether the cells, end to end, are this text. */
    boolean spell(char[] text) {
        return start(size) - start(0) == text.length
                && Arrays.equals(chars, start(0), start(size), text, 0, text.length);
    }

    List<CellKind> kinds() {
        return List.of(Arrays.copyOf(kinds, size));
    }

    List<String> texts() {
        String[] texts = new String[size];
        for (int i = 0; i < size; i++) {
            String text = text(i);
            texts[i] = Values.clean(text);
        }
        return List.of(texts);
    }

    public void begin(long number) {
        line = number;
        size = 0;
        isComment = false;
    }

    public void add(char[] buffer, int offset, int length, CellKind kind) {
        int from = trimStart(buffer, offset, offset + length);
        int to = trimEnd(buffer, from, offset + length);
        int start = bounds[size];
        int end = start + to - from;
        if (end > Table.MAX_LINE_LENGTH) {
            throw new InputException(Table.LINE_TOO_LONG);
        }
        if (size == Table.MAX_COLUMNS) {
            throw new InputException("the line has more than the limit of " + Table.MAX_COLUMNS + " columns");
        }
        if (end > chars.length || size == kinds.length) {
            grow(end);
        }
        System.arraycopy(buffer, from, chars, start, to - from);
        kinds[size] = kind;
        bounds[size + 1] = end;
        size++;
    }

    void addComment(char[] buffer, int offset, int length) {
        add(buffer, offset, length, CellKind.QUOTED);
        isComment = true;
    }

    private void grow(int length) {
        chars = length > chars.length ? Arrays.copyOf(chars, length + length / 2) : chars;
        if (size == kinds.length) {
            kinds = Arrays.copyOf(kinds, 2 * kinds.length);
            bounds = Arrays.copyOf(bounds, kinds.length + 1);
        }
    }
}
