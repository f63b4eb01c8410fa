package dev.conjugate.cli.report;

import dev.conjugate.cli.report.page.Cell;
import dev.conjugate.cli.report.page.Part;
import dev.conjugate.cli.report.plot.Digits;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Keeps pages small by showing the head of a long list, and saying so. */
final class Lists {
    static final int MOST_ROWS = 100;

    private Lists() {}

    static <T> List<T> head(List<T> all, int most) {
        return all.subList(0, Math.min(most, all.size()));
    }

    /** Says that only {@code shown} of the things are shown, if that is not all. */
    static Stream<Part> noteOfCut(int shown, int all, String things) {
        return shown < all
                ? Stream.of(new Part.Text(
                        "Only the first " + shown + " of " + Digits.whole(all) + " " + things + " are shown."))
                : Stream.empty();
    }

    /** A table of the first {@value #MOST_ROWS} items. */
    static <T> List<Part> table(List<String> headings, List<T> items, String things, Function<T, List<Cell>> row) {
        var table = new Part.Table(
                headings, head(items, MOST_ROWS).stream().map(row).toList());
        return Stream.concat(noteOfCut(MOST_ROWS, items.size(), things), Stream.of(table))
                .toList();
    }
}
