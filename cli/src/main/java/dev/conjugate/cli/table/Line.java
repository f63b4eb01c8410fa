package dev.conjugate.cli.table;

import java.util.List;
import java.util.regex.Pattern;

/** A line from the start of a file, split at one candidate delimiter. */
record Line(
        long number,
        List<String> cells,
        List<CellKind> kinds,
        boolean isComment,
        boolean isRule,
        boolean startsWithMissing,
        boolean startsWithQuote) {
    /** A horizontal line, as databases and Markdown draw them, or the fence of a code block. */
    private static final Pattern RULE =
            Pattern.compile("(?=[+:| ]*+[-=\u2500-\u257f])[-=+:| \u2500-\u257f]{3,}|```\\w*");

    static Line of(LineCells line, char delimiter) {
        List<String> texts = line.texts();
        boolean isRule = (texts.get(0).startsWith("`") || texts.get(0).chars().noneMatch(Character::isLetterOrDigit))
                && RULE.matcher(String.join(String.valueOf(delimiter), texts)).matches();
        return new Line(
                line.line(), texts, line.kinds(), line.isComment(), isRule, line.isMissing(0), line.isQuoted(0));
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

    long numbers() {
        return cells.stream().filter(Numbers::looksNumeric).count();
    }

    String first() {
        return cells.get(0);
    }

    String cell(int column) {
        return column < width() ? cells.get(column) : "";
    }

    Stored stored(int column) {
        return column < width() ? new Stored(cells.get(column), kinds.get(column)) : Stored.EMPTY;
    }

    String text(char delimiter) {
        return String.join(String.valueOf(delimiter), cells.subList(0, lastFilled() + 1));
    }
}
