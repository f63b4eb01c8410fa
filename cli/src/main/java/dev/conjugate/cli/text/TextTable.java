package dev.conjugate.cli.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** Columns of text under a heading. The first few are names and stand on the left; the rest stand on the right. */
final class TextTable {
    private static final String GAP = "   ";

    private final int names;
    private final List<List<String>> rows = new ArrayList<>();

    TextTable(int names, List<String> headings) {
        this.names = names;
        add(headings);
    }

    TextTable(int names, String... headings) {
        this(names, List.of(headings));
    }

    /** A row may stop short of the last columns. */
    void add(List<String> cells) {
        rows.add(cells.stream().map(Screen::printable).toList());
    }

    void add(String... cells) {
        add(List.of(cells));
    }

    /** Prints a blank line and the table. */
    void print(Screen screen) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            for (int c = 0; c < row.size(); c++) {
                widths[c] = Math.max(widths[c], Screen.width(row.get(c)));
            }
        }
        screen.line();
        screen.put(Screen.Style.BOLD, format(rows.get(0), widths)).line();
        int width = Arrays.stream(widths).sum() + GAP.length() * (widths.length - 1);
        screen.put(Screen.Style.FAINT, "─".repeat(width)).line();
        rows.subList(1, rows.size()).forEach(row -> screen.line(format(row, widths)));
    }

    private String format(List<String> row, int[] widths) {
        var line = new StringJoiner(GAP);
        for (int c = 0; c < row.size(); c++) {
            String padding = Screen.padding(row.get(c), widths[c]);
            line.add(c < names ? row.get(c) + padding : padding + row.get(c));
        }
        return line.toString().stripTrailing();
    }
}
