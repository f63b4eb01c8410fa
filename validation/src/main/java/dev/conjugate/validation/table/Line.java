package dev.conjugate.validation.table;

import java.util.List;

/** A line from the start of a file, split at one candidate delimiter. */
record Line(long number, List<String> cells, boolean isComment, boolean startsWithMissing) {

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
