package dev.conjugate.cli.table;

import java.util.List;
import java.util.regex.Pattern;

/** A line from the start of a file, split at one candidate delimiter. */
record Line(long number, List<String> cells, boolean isComment, boolean startsWithMissing, boolean startsWithQuote) {
    private static final Pattern RULE = Pattern.compile("(?=.*[-=\u2500-\u257f])[-=+:| \u2500-\u257f]{3,}|```\\w*");

    Line(Cells cells) {
        this(cells.line(), cells.texts(), cells.isComment(), cells.isMissing(0), cells.isQuoted(0));
    }

    /** Whether this is a horizontal line, as databases and Markdown draw them, or the fence of a code block. */
    boolean isRule(char delimiter) {
        return RULE.matcher(String.join(String.valueOf(delimiter), cells)).matches();
    }

    int width() {
        return cells.size();
    }

    /** The position of the last cell that is not empty, or -1. */
    int lastFilled() {
        int last = cells.size() - 1;
        while (last >= 0 && cells.get(last).isEmpty()) {
            last--;
        }
        return last;
    }

    String first() {
        return cells.get(0);
    }

    String text(char delimiter) {
        return String.join(String.valueOf(delimiter), cells.subList(0, lastFilled() + 1));
    }
}
