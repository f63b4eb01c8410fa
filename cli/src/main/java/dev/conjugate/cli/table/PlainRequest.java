package dev.conjugate.cli.table;

import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.Kind;
import java.util.List;
import java.util.function.Supplier;

/**
 * The cells that a reader wants of every row. A cell is plain if it can be read without a look at any other: a number
 * whose decimal mark is not in doubt, a truth value, or a label that cannot mean a missing value.
 *
 * @param numbers how numbers are read, as far as the rows so far have shown
 */
public record PlainRequest(List<Wanted> columns, Supplier<PlainNumbers> numbers) {

    /**
     * A column, and the field that it fills.
     *
     * @param hasDigits whether the first rows hold numbers, among which a letter such as N is no truth value
     */
    public record Wanted(int column, Field field, boolean hasDigits) {}

    /** Whether runs can be asked for, which needs at least one column and no column twice. */
    public boolean allowsRuns() {
        return !columns.isEmpty()
                && columns.stream().map(Wanted::column).distinct().count() == columns.size();
    }

    /** A dictionary for each column. Together they take a small share of the heap, as each thread has its own. */
    public LabelCodes[] newCodes() {
        long labels = columns.stream()
                .filter(wanted -> wanted.field.kind() == Kind.LABEL)
                .count();
        long room = Runtime.getRuntime().maxMemory() / (4L * Helpers.threads() * Math.max(1, labels));
        var unused = new LabelCodes(0);
        return columns.stream()
                .map(wanted -> wanted.field.kind() == Kind.REAL
                        ? unused
                        : new LabelCodes(wanted.field.kind() == Kind.LABEL ? room : 4096))
                .toArray(LabelCodes[]::new);
    }
}
