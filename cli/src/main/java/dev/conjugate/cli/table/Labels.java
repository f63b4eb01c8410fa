package dev.conjugate.cli.table;

import dev.conjugate.validation.row.Values;
import dev.conjugate.validation.row.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the distinct labels of a column, once {@linkplain Values#clean cleaned}, in order of first appearance. */
public final class Labels {
    /** The most characters that the distinct labels of a column may hold in all. */
    public static final int MAX_TOTAL_LENGTH = 10_000_000;

    static final String NOT_TEXT =
            "is not valid text; name the file's encoding with --encoding, such as windows-1252 or UTF-16LE";

    private static final int RECENT = 256;

    private final char[][] recentTexts = new char[RECENT][];
    private final String[] recentStrings = new String[RECENT];
    private final int[] recentStringIndices = new int[RECENT];
    private final int[] recentIndices = new int[RECENT];
    private final List<String> labels = new ArrayList<>();
    private final Map<String, Integer> indices = new HashMap<>();

    private final String plural;
    private final int limit;
    private long totalLength;

    /** {@code plural} is what the error past the limit calls them. */
    public Labels(String plural, int limit) {
        this.plural = plural;
        this.limit = limit;
    }

    /** The number of the label in the table's current row, which must not be empty. */
    public int index(RowCursor table, int column) {
        if (!(table.cells() instanceof LineCells cells)) {
            return indexOfString(table, column);
        }
        char[] chars = cells.chars();
        int from = cells.start(column);
        int to = cells.start(column + 1);
        // Most columns repeat a few labels. Finding those by their characters saves making a String for each row.
        int slot = (31 * chars[from] + 7 * chars[to - 1] + to - from) & (RECENT - 1);
        char[] recent = recentTexts[slot];
        if (recent == null || !Arrays.equals(chars, from, to, recent, 0, recent.length)) {
            String text = cells.text(column);
            recentIndices[slot] = index(table, column, text);
            recentTexts[slot] = text.toCharArray();
        }
        return recentIndices[slot];
    }

    /** The labels so far, by number. */
    public List<String> all() {
        return labels;
    }

    /** False for bytes that the encoding could not decode, and for control characters other than white space. */
    static boolean isText(String text) {
        return text.chars().noneMatch(c -> c == 0xFFFD || (Character.isISOControl(c) && !Values.isSpace((char) c)));
    }

    /** A column with a dictionary gives the same few objects again and again. */
    @SuppressWarnings("ReferenceEquality")
    private int indexOfString(RowCursor table, int column) {
        String text = table.cells().text(column);
        int slot = text.hashCode() & (RECENT - 1);
        if (recentStrings[slot] != text) {
            recentStringIndices[slot] = index(table, column, text);
            recentStrings[slot] = text;
        }
        return recentStringIndices[slot];
    }

    private int index(RowCursor table, int column, String text) {
        Integer known = indices.get(text);
        return known != null ? known : add(table, column, text);
    }

    private int add(RowCursor table, int column, String text) {
        if (!isText(text)) {
            throw table.error(column, Wording.quote(text) + " " + NOT_TEXT);
        }
        String label = Values.clean(text);
        int index = indices.computeIfAbsent(label, unseen -> labels.size());
        if (index == labels.size()) {
            labels.add(label);
        }
        indices.put(text, index);
        totalLength += text.length();
        if (index == limit || totalLength > MAX_TOTAL_LENGTH) {
            String passed = index == limit ? limit + " " : MAX_TOTAL_LENGTH + " characters in the names of the ";
            throw table.error(column, "there are more than the limit of " + passed + plural);
        }
        return index;
    }
}
