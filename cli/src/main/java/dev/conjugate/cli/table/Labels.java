package dev.conjugate.cli.table;

import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Values;
import dev.conjugate.validation.row.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;

/** Numbers the distinct labels of a column, once {@linkplain Values#clean cleaned}, in order of first appearance. */
public final class Labels {
    /** The most characters that the distinct labels of a column may hold in all. */
    public static final int MAX_TOTAL_LENGTH = 10_000_000;

    static final String NOT_TEXT =
            "is not valid text; name the file's encoding with --encoding, such as windows-1252 or UTF-16LE";

    private static final Pattern UNUSUAL_SPACE = Pattern.compile("[\\p{Zs}&&[^ ]]");

    private final LabelCodes codes = new LabelCodes(1 << 16);
    private final ToIntFunction<String> numbering = this::index;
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
        try {
            // Most columns repeat a few labels. Finding those by their characters saves making a String for each row.
            int code = table.cells() instanceof LineCells cells
                    ? codes.code(cells.chars(), cells.start(column), cells.start(column + 1))
                    : LabelCodes.NONE;
            return code == LabelCodes.NONE ? index(table.cells().text(column)) : codes.meaning(code, numbering);
        } catch (InputException e) {
            throw table.error(column, String.valueOf(e.getMessage()));
        }
    }

    /** The number of a label. An error does not say where it stands. */
    public int index(String text) {
        Integer known = indices.get(text);
        return known != null ? known : add(text);
    }

    /** The labels so far, by number. */
    public List<String> all() {
        return labels;
    }

    /** False for bytes that the encoding could not decode, and for control characters other than white space. */
    static boolean isText(String text) {
        return text.chars().noneMatch(c -> c == 0xFFFD || (Character.isISOControl(c) && !Values.isSpace((char) c)));
    }

    private int add(String text) {
        boolean isPlain = Header.isPlain(text);
        if (!isPlain && !isText(text)) {
            throw new InputException(Wording.quote(text) + " " + NOT_TEXT);
        }
        String label = Values.clean(text);
        // A no-break space looks like any other. The label keeps its first spelling, which a saved series may know it
        // by.
        String key = isPlain ? label : UNUSUAL_SPACE.matcher(label).replaceAll(" ");
        Integer known = indices.putIfAbsent(key, labels.size());
        int index = known == null ? labels.size() : known;
        if (known == null) {
            labels.add(label);
        }
        if (!key.equals(text)) {
            indices.put(text, index);
        }
        totalLength += text.length();
        if (index == limit || totalLength > MAX_TOTAL_LENGTH) {
            String passed = index == limit ? limit + " " : MAX_TOTAL_LENGTH + " characters in the names of the ";
            throw new InputException("there are more than the limit of " + passed + plural);
        }
        return index;
    }
}
