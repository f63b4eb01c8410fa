package dev.conjugate.cli.table;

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

    /** The position of the line's first cell, which is not 0 if the buffer has gathered other lines before it. */
    private int first;

    private int size;

    private long line;
    private boolean isComment;

    LineCells() {}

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
        return kinds[first + column];
    }

    boolean isQuoted(int column) {
        return kinds[first + column] == CellKind.QUOTED;
    }

    @Override
    public String text(int column) {
        return new String(chars, start(column), length(column));
    }

    @Override
    public boolean isMissing(int column) {
        char initial = length(column) > 1 && length(column) <= 4 ? chars[start(column)] : ' ';
        // Only a cell that is close to one of the words is worth a String.
        boolean isClose = (initial == 'N' || initial == 'n' || initial == '#')
                && "aAuUnN/".indexOf(chars[start(column) + 1]) >= 0;
        return length(column) == 0 || (isClose && RowCells.saysMissing(text(column)));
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
        return bounds[first + column];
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
        return List.of(Arrays.copyOfRange(kinds, first, first + size));
    }

    List<String> texts() {
        String[] texts = new String[size];
        for (int i = 0; i < size; i++) {
            String text = text(i);
            texts[i] = Header.isPlain(text) ? text : Values.clean(text);
        }
        return List.of(texts);
    }

    void begin(long number) {
        first = 0;
        size = 0;
        beginAnother(number);
    }

    /** Starts a line, and keeps those before it. */
    void beginAnother(long number) {
        line = number;
        first += size;
        size = 0;
        isComment = false;
    }

    int gatheredCells() {
        return first + size;
    }

    /** The number of cells and characters in all the lines kept. */
    int gatheredSize() {
        return gatheredCells() + start(size);
    }

    /** Becomes a view of one line among those that another has gathered. */
    void show(LineCells gathered, int from, int to, long number) {
        if (from == 0) {
            chars = gathered.chars;
            bounds = gathered.bounds;
            kinds = gathered.kinds;
        }
        first = from;
        size = to - from;
        line = number;
    }

    void add(char[] buffer, int offset, int length, CellKind kind) {
        int from = offset;
        int to = offset + length;
        while (from < to && Values.isSpace(buffer[from])) {
            from++;
        }
        while (from < to && Values.isSpace(buffer[to - 1])) {
            to--;
        }
        int cell = first + size;
        int start = bounds[cell];
        int end = start + to - from;
        if (end - bounds[first] > Table.MAX_LINE_LENGTH) {
            throw new InputException(Table.LINE_TOO_LONG);
        }
        if (size == Table.MAX_COLUMNS) {
            throw new InputException("the line has more than the limit of " + Table.MAX_COLUMNS + " columns");
        }
        if (end > chars.length || cell == kinds.length) {
            grow(end);
        }
        System.arraycopy(buffer, from, chars, start, to - from);
        kinds[cell] = kind;
        bounds[cell + 1] = end;
        size++;
    }

    void addComment(char[] buffer, int offset, int length) {
        add(buffer, offset, length, CellKind.QUOTED);
        isComment = true;
    }

    private void grow(int length) {
        chars = length > chars.length ? Arrays.copyOf(chars, length + length / 2) : chars;
        if (first + size == kinds.length) {
            kinds = Arrays.copyOf(kinds, 2 * kinds.length);
            bounds = Arrays.copyOf(bounds, kinds.length + 1);
        }
    }
}
