package dev.conjugate.validation.table;

import dev.conjugate.validation.row.Names;
import dev.conjugate.validation.row.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Numbers the distinct labels of a column in order of first appearance. It looks cells up by their characters, so a
 * label seen before costs no allocation. Spellings that {@link Values#clean} makes equal share a number.
 */
public final class Labels {
    /** The most characters that the distinct labels of a column may hold in all. */
    public static final int MAX_TOTAL_LENGTH = 10_000_000;

    static final String NOT_TEXT =
            "is not valid text; name the file's encoding with --encoding, such as windows-1252 or UTF-16LE";

    private static final int GOLDEN_RATIO = 0x9E3779B9;

    private final Table table;
    private final Cells cells;
    private final int column;
    private final String plural;
    private final int limit;
    private final List<String> labels = new ArrayList<>();

    /** Open addressing, at most half full. */
    private Spelling[] slots = new Spelling[16];

    private int spellings;
    private long totalLength;

    @SuppressWarnings("ArrayRecordComponent") // Private, and never compared or changed.
    private record Spelling(char[] chars, int hash, int index) {}

    /** Labels from a column of the table; {@code plural} is what the error past the limit calls them. */
    public Labels(Table table, int column, String plural, int limit) {
        this.table = table;
        this.cells = table.cells();
        this.column = column;
        this.plural = plural;
        this.limit = limit;
    }

    /** The number of the label in the table's current row. */
    public int index() {
        Spelling known = slots[slot(cells.chars(), cells.start(column), cells.end(column))];
        return known != null ? known.index : add(cells.text(column));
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
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == 0xFFFD || (Character.isISOControl(c) && !Values.isSpace(c))) {
                return false;
            }
        }
        return true;
    }

    private int add(String text) {
        if (!isText(text)) {
            throw table.error(column, Names.quote(text) + " " + NOT_TEXT);
        }
        String label = Values.clean(text);
        Spelling known = slots[slot(label.toCharArray(), 0, label.length())];
        int index = known != null ? known.index : labels.size();
        if (known == null) {
            if (index == limit) {
                throw table.error(column, "there are more than the limit of " + limit + " " + plural);
            }
            labels.add(label);
            remember(label, index);
        }
        if (!label.equals(text)) {
            remember(text, index);
        }
        return index;
    }

    private void remember(String text, int index) {
        totalLength += text.length();
        if (totalLength > MAX_TOTAL_LENGTH) {
            throw table.error(
                    column, "the names of the " + plural + " pass the limit of " + MAX_TOTAL_LENGTH + " characters");
        }
        if (2 * ++spellings > slots.length) {
            Spelling[] old = slots;
            slots = new Spelling[2 * old.length];
            for (Spelling spelling : old) {
                if (spelling != null) {
                    put(spelling);
                }
            }
        }
        char[] chars = text.toCharArray();
        put(new Spelling(chars, hash(chars, 0, chars.length), index));
    }

    private void put(Spelling spelling) {
        slots[slot(spelling.chars, 0, spelling.chars.length)] = spelling;
    }

    /** The slot that holds these characters, or the free one where they belong. */
    private int slot(char[] chars, int from, int to) {
        int hash = hash(chars, from, to);
        int mask = slots.length - 1;
        int slot = hash >>> Integer.numberOfLeadingZeros(mask);
        while (slots[slot] != null && !(slots[slot].hash == hash && equal(slots[slot].chars, chars, from, to))) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private static int hash(char[] chars, int from, int to) {
        int hash = 0;
        for (int i = from; i < to; i++) {
            hash = (hash + chars[i]) * GOLDEN_RATIO;
        }
        return hash;
    }

    private static boolean equal(char[] known, char[] chars, int from, int to) {
        return Arrays.equals(known, 0, known.length, chars, from, to);
    }
}
