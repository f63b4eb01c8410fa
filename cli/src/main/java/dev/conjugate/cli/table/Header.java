package dev.conjugate.cli.table;

import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Values;
import dev.conjugate.validation.row.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** A table's column names. An exact match wins; otherwise letter case, and a space for an underscore, are ignored. */
public final class Header {
    /** The position of a column that is not there. */
    public static final int ABSENT = -1;

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\u200b\ufeff]+");

    private final String place;
    private final String splitAdvice;
    private final List<String> names;
    private final Map<String, List<Integer>> byFoldedName = new HashMap<>();

    /** @param place where the names stand, for messages */
    public Header(String place, List<String> names) {
        this(place, names, "");
    }

    Header(String place, List<String> names, String splitAdvice) {
        this.splitAdvice = splitAdvice;
        this.place = place;
        this.names = List.copyOf(names);
        for (int column = 0; column < names.size(); column++) {
            byFoldedName
                    .computeIfAbsent(fold(names.get(column)), name -> new ArrayList<>(1))
                    .add(column);
        }
    }

    /** The name of each column; it is empty for a column without one. */
    public List<String> names() {
        return names;
    }

    /** The column's name, or "column 3" if it has none. */
    public String describe(int column) {
        return names.get(column).isEmpty() ? "column " + (column + 1) : names.get(column);
    }

    /**
     * The position of the column with this name, or {@link #ABSENT}.
     *
     * @throws InputException if several columns have it
     */
    public int find(String name) {
        List<Integer> matches = byFoldedName.getOrDefault(fold(name), List.of());
        if (matches.size() > 1) {
            String cleaned = Values.clean(name);
            List<Integer> exact =
                    matches.stream().filter(c -> names.get(c).equals(cleaned)).toList();
            matches = exact.isEmpty() ? matches : exact;
        }
        if (matches.size() > 1) {
            throw error("columns " + (matches.get(0) + 1) + " and " + (matches.get(1) + 1) + " are both named "
                    + Wording.quote(name) + "; rename one");
        }
        return matches.isEmpty() ? ABSENT : matches.get(0);
    }

    /** The position of the first of these names that a column has, or {@link #ABSENT}. */
    public int findFirst(List<String> candidates) {
        return candidates.stream()
                .map(this::find)
                .filter(column -> column != ABSENT)
                .findFirst()
                .orElse(ABSENT);
    }

    /** Other names that stand in the same place. */
    public Header renamed(List<String> others) {
        return new Header(place, others, splitAdvice);
    }

    /** The position of the column with this name, which must be there. */
    public int require(String name) {
        int column = find(name);
        if (column == ABSENT) {
            throw lacks("unknown column " + Wording.quote(name));
        }
        return column;
    }

    /** The position of the only column, or {@link #ABSENT}. Unnamed ones, such as R's row names, do not count. */
    public int onlyColumn() {
        List<String> named = names.stream()
                .filter(name -> names.size() == 1 || !name.isEmpty())
                .toList();
        return named.size() == 1 ? names.indexOf(named.get(0)) : ABSENT;
    }

    /** An error about a column that is not there, followed by the names of those that are. */
    public InputException lacks(String problem) {
        List<String> named = names.stream().filter(name -> !name.isEmpty()).toList();
        if (named.stream().allMatch(Numbers::looksNumeric)) {
            return error(problem + "; the file has no header line" + splitAdvice);
        }
        String advice = named.stream().allMatch(Labels::isText) ? "" : "; the header " + Labels.NOT_TEXT;
        return error(problem + "; valid names are " + Wording.list(named) + advice + splitAdvice);
    }

    /** An error with the file and line of the header. */
    public InputException error(String problem) {
        return new InputException(place + ": " + problem);
    }

    /** The form in which names are compared. */
    public static String fold(String name) {
        if (isPlain(name)) {
            return name.toLowerCase(Locale.ROOT);
        }
        String spaced =
                SPACES.matcher(Values.clean(name).toLowerCase(Locale.ROOT)).replaceAll(" ");
        return spaced.replace(", ", ",").replace(' ', '_');
    }

    /** Whether the text is ASCII without spaces, which needs no cleaning. */
    public static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) <= ' ' || text.charAt(i) > '~') {
                return false;
            }
        }
        return true;
    }
}
