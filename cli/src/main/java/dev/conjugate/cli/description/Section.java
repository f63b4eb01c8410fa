package dev.conjugate.cli.description;

import java.util.List;

/** Parts that belong together. Only a page shows the title. */
public record Section(String title, List<Part> parts) {
    /** Tables stop here; the JSON has every row. */
    public static final int MOST_ROWS = 200;

    public Section(String title, Part... parts) {
        this(title, List.of(parts));
    }

    /** A table that was given only the first {@link #MOST_ROWS} of so many things, with a note if that is not all. */
    static Section ofHead(String title, Part.Table table, int all, String noun) {
        return all <= MOST_ROWS
                ? new Section(title, table)
                : new Section(
                        title,
                        table,
                        new Part.Text(
                                "and " + Digits.count(all - MOST_ROWS, "more " + noun) + "; --json has them all"));
    }
}
