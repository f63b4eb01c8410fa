package dev.conjugate.benchmarks.ratios;

import java.io.PrintStream;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Prints a table as its rows are measured. A row that fails says why, and the others go on. */
final class MarkdownRows {
    private final PrintStream out;
    private final Pattern wanted;
    private boolean hasFailed;

    /** Only rows whose name matches one of the filters are measured, or all if there is none. */
    MarkdownRows(PrintStream out, List<String> filters, String... columns) {
        this.out = out;
        wanted = Pattern.compile(String.join("|", filters), Pattern.CASE_INSENSITIVE);
        out.println("| " + String.join(" | ", columns) + " |");
        out.println("|" + " --- |".repeat(columns.length));
    }

    void add(String name, Supplier<List<String>> cells) {
        if (wanted.matcher(name).find()) {
            try {
                out.println("| " + name + " | " + String.join(" | ", cells.get()) + " |");
            } catch (RuntimeException e) {
                hasFailed = true;
                out.println("| " + name + " | failed: " + e.getMessage() + " |");
            }
        }
    }

    int exitCode() {
        return hasFailed ? 1 : 0;
    }
}
