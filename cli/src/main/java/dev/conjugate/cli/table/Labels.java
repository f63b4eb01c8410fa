package dev.conjugate.cli.table;

import dev.conjugate.validation.row.Names;
import dev.conjugate.validation.row.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Numbers the distinct labels of a column in order of first appearance. Spellings that {@link Values#clean} makes equal share a number.
 */
public final class Labels {
    /** The most characters that the distinct labels of a column may hold in all. */
    public static final int MAX_TOTAL_LENGTH = 10_000_000;

    static final String NOT_TEXT =
            "is not valid text; name the file's encoding with --encoding, such as windows-1252 or UTF-16LE";

    private final Table table;

    private final int column;
    private final String plural;
    private final int limit;
    private final List<String> labels = new ArrayList<>();

    private final Map<String, Integer> indices = new HashMap<>();
    private long totalLength;

    /** Labels from a column of the table; {@code plural} is what the error past the limit calls them. */
    public Labels(Table table, int column, String plural, int limit) {
        this.table = table;

        this.column = column;
        this.plural = plural;
        this.limit = limit;
    }

    /** The number of the label in the table's current row. */
    public int index() {
        String text = table.cells().text(column);
        Integer known = indices.get(text);
        return known != null ? known : add(text);
    }

    /** A live view of the labels so far. */
    public List<String> all() {
        return Collections.unmodifiableList(labels);
    }

    /** The label in the table's current row. */
    public String label() {
        return labels.get(index());
    }

    /** False for bytes that the encoding could not decode, and for control characters other than white space. */
    static boolean isText(String text) {
        return text.chars().noneMatch(c -> c == 0xFFFD || (Character.isISOControl(c) && !Values.isSpace((char) c)));
    }

    private int add(String text) {
        if (!isText(text)) {
            throw table.error(column, Names.quote(text) + " " + NOT_TEXT);
        }
        String label = Values.clean(text);
        int index = indices.computeIfAbsent(label, unseen -> labels.size());
        if (index == limit) {
            throw table.error(column, "there are more than the limit of " + limit + " " + plural);
        }
        if (index == labels.size()) {
            labels.add(label);
        }
        indices.put(text, index);
        totalLength += text.length();
        if (totalLength > MAX_TOTAL_LENGTH) {
            throw table.error(
                    column, "the names of the " + plural + " pass the limit of " + MAX_TOTAL_LENGTH + " characters");
        }
        return index;
    }
}
