package dev.conjugate.validation.input;

import dev.conjugate.validation.input.Binding.Feed;
import dev.conjugate.validation.row.Names;
import dev.conjugate.validation.row.Row;
import dev.conjugate.validation.table.Cells;
import dev.conjugate.validation.table.Header;
import dev.conjugate.validation.table.Table;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Refuses a table whose totals would be counted as data. A row is suspect if a text cell says "Total" or the like, or
 * if its first text cell is empty or says "All". Since a group may have such a name, the table is refused only if the suspects add up
 * to the other rows, or if the last row alone has such a word.
 */
final class TotalsRows {
    private static final String[] WORDS = {
        "total",
        "totals",
        "total:",
        "subtotal",
        "sum",
        "sum:",
        "overall",
        "average",
        "mean",
        "gesamt",
        "summe",
        "totale"
    };
    /** These name a pivot table's margin, but as often a real group. */
    private static final String[] WEAK_WORDS = {"all", "(all)", "both", "combined"};
    /** A label for totals stands near the left edge, and a wide table should not pay for a search of the rest. */
    private static final int COLUMNS_SEARCHED = 4;
    /** Printed totals are often rounded. */
    private static final double TOLERANCE = 1e-4;

    private final Table table;
    private final Cells cells;
    private final int[] textColumns;
    private final int[] positions;
    private final double[] suspectSums;
    private final double[] otherSums;
    private long others;
    private long suspects;
    private boolean lastIsSuspect;
    private long rowsWithWord;
    private boolean lastHasWord;
    private long suspectLine;
    private String word = "";

    TotalsRows(Table table, Binding binding) {
        this.table = table;
        this.cells = table.cells();
        List<Feed> numeric = binding.numericFeeds();
        List<String> names = table.header().names();
        textColumns = IntStream.range(0, Math.min(names.size(), COLUMNS_SEARCHED))
                .filter(column -> column == 0 || !names.get(column).isEmpty())
                .filter(column -> numeric.stream().noneMatch(feed -> feed.column() == column))
                .toArray();
        positions = numeric.stream()
                .filter(feed -> !feed.field().isOptional())
                .mapToInt(Feed::position)
                .toArray();
        suspectSums = new double[positions.length];
        otherSums = new double[positions.length];
    }

    void watch(Row row) {
        if (textColumns.length == 0 || positions.length == 0) {
            return;
        }
        int wordColumn = findWord();
        lastHasWord = wordColumn != Header.ABSENT;
        if (!lastHasWord && cells.isAnyOf(textColumns[0], WEAK_WORDS)) {
            wordColumn = textColumns[0];
        }
        lastIsSuspect = wordColumn != Header.ABSENT || cells.length(textColumns[0]) == 0;
        double[] sums = lastIsSuspect ? suspectSums : otherSums;
        if (lastIsSuspect) {
            suspects++;
            suspectLine = cells.line();
            // Reading the word allocates, and a weak one may stand on every row.
            word = lastHasWord || (suspects == 1 && wordColumn != Header.ABSENT) ? cells.text(wordColumn) : "";
            rowsWithWord += lastHasWord ? 1 : 0;
        } else {
            others++;
        }
        for (int i = 0; i < positions.length; i++) {
            sums[i] += positions[i] == Feed.REPEAT ? (double) row.repeat() : row.number(positions[i]);
        }
    }

    void finish() {
        // Subtotals and a grand total together come to twice the rest.
        boolean addsUp = others > 1 && (suspectsAre(1) || (rowsWithWord > 2 && suspectsAre(2)));
        if (addsUp || (lastHasWord && rowsWithWord == 1 && others + suspects > 1)) {
            throw table.error(
                    suspectLine,
                    Header.ABSENT,
                    "the row " + (word.isEmpty() ? "without a name" : Names.quote(word))
                            + " looks like a summary of the others; remove it, or give it another name if it is data");
        }
    }

    private boolean suspectsAre(int multiple) {
        boolean isTelling = false;
        for (int i = 0; i < otherSums.length; i++) {
            double expected = multiple * otherSums[i];
            if (Math.abs(suspectSums[i] - expected) > TOLERANCE * Math.abs(expected)) {
                return false;
            }
            isTelling |= expected != 0;
        }
        // On weak evidence only a single row counts, and without any name only the last.
        return isTelling && (rowsWithWord > 0 || (suspects == 1 && (lastIsSuspect || !word.isEmpty())));
    }

    private int findWord() {
        for (int column : textColumns) {
            int length = cells.length(column);
            if (length > 2
                    && (cells.isAnyOf(column, WORDS)
                            || cells.hasAt(column, 0, "total ")
                            || cells.hasAt(column, length - 6, " total"))) {
                return column;
            }
        }
        return Header.ABSENT;
    }
}
