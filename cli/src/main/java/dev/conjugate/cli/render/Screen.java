package dev.conjugate.cli.render;

import dev.conjugate.cli.description.Cell;
import dev.conjugate.cli.description.Description;
import dev.conjugate.cli.description.Part;
import dev.conjugate.validation.battery.Verdict;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Prints a description on a terminal. Everything passes through {@link #printable}, so that a user's label cannot steer the terminal. */
public record Screen(PrintWriter out, boolean colour) {
    enum Style {
        PLAIN(0),
        BOLD(1),
        FAINT(2),
        RED(31),
        GREEN(32),
        YELLOW(33),
        CYAN(36);

        private final int code;

        Style(int code) {
            this.code = code;
        }
    }

    static final String GAP = "   ";
    private static final int LABEL_WIDTH = 14;

    public void print(Description description) {
        Part previous = null;
        for (Part part : description.parts()) {
            // A blank line sets each part off, but a sentence runs on into the sentences or facts below it.
            boolean runsOn = previous instanceof Part.Text
                    && (part instanceof Part.Text || part instanceof Part.Facts || part instanceof Part.Quote);
            if (previous != null && !runsOn) {
                line();
            }
            print(part);
            previous = part;
        }
    }

    private void print(Part part) {
        if (part instanceof Part.Text text) {
            sentence(text.sentence(), text.isStressed() ? Style.BOLD : Style.PLAIN);
        } else if (part instanceof Part.Facts facts) {
            for (Part.Fact fact : facts.facts()) {
                put(Style.FAINT, fact.label() + padding(fact.label(), LABEL_WIDTH - 1) + " ")
                        .sentence(fact.value(), Style.PLAIN);
            }
        } else if (part instanceof Part.Quote quote) {
            quote.lines().forEach(line -> put(Style.FAINT, "    " + line).line());
        } else if (part instanceof Part.Table table) {
            table(table);
        } else if (part instanceof Part.Bars bars) {
            new BarPlot(bars).print(this);
        }
    }

    private void sentence(Cell sentence, Style style) {
        sentence.mark()
                .ifPresent(verdict -> put(styleOf(verdict), verdict.name()).put(Style.PLAIN, ": "));
        put(style, sentence.text()).line();
    }

    private void table(Part.Table table) {
        List<List<String>> rows = new ArrayList<>(List.of(table.headings()));
        table.rows()
                .forEach(row -> rows.add(row.stream()
                        .map(cell -> cell.text()
                                + cell.mark()
                                        .map(verdict -> (cell.text().isEmpty() ? "" : " ") + verdict)
                                        .orElse(""))
                        .toList()));
        int[] widths = new int[table.headings().size()];
        for (List<String> row : rows) {
            for (int c = 0; c < row.size(); c++) {
                widths[c] = Math.max(widths[c], width(row.get(c)));
            }
        }
        put(Style.BOLD, aligned(rows.get(0), widths, table.names())).line();
        put(Style.FAINT, "─".repeat(Arrays.stream(widths).sum() + GAP.length() * (widths.length - 1)))
                .line();
        rows.stream()
                .skip(1)
                .forEach(row ->
                        put(Style.PLAIN, aligned(row, widths, table.names())).line());
    }

    private static String aligned(List<String> row, int[] widths, int names) {
        var line = new StringJoiner(GAP);
        for (int c = 0; c < row.size(); c++) {
            String padding = padding(row.get(c), widths[c]);
            line.add(c < names ? printable(row.get(c)) + padding : padding + printable(row.get(c)));
        }
        return line.toString().stripTrailing();
    }

    /** The text with each control, line-breaking or direction-changing character written as its code. */
    public static String printable(String text) {
        var shown = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069)) {
                shown.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
            } else {
                shown.append(c);
            }
        }
        return shown.toString();
    }

    /** The spaces that fill a column of that width after the text. */
    static String padding(String text, int width) {
        return " ".repeat(Math.max(0, width - width(text)));
    }

    static int width(String text) {
        return (int) printable(text).codePoints().count();
    }

    /** Continues the current line. */
    Screen put(Style style, String text) {
        String shown = printable(text);
        out.print(colour && style != Style.PLAIN ? "\033[" + style.code + "m" + shown + "\033[0m" : shown);
        return this;
    }

    private static Style styleOf(Verdict verdict) {
        return switch (verdict) {
            case PASS -> Style.GREEN;
            case INCONCLUSIVE -> Style.YELLOW;
            case FAIL -> Style.RED;
        };
    }

    void line() {
        out.print('\n');
    }
}
