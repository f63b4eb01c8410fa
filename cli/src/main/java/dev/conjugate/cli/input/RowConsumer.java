package dev.conjugate.cli.input;

import dev.conjugate.validation.row.Row;

/** Takes the rows of a {@link DataSource}. */
@FunctionalInterface
public interface RowConsumer {
    /**
     * Takes one row, which is overwritten after the call.
     *
     * @param group the position of the row's label in {@link DataRead#groups()}, so a new group is always the next
     *     number; 0 if the rows are not grouped
     * @throws IllegalArgumentException to refuse the row; for an {@code InvalidValueException}, the error names
     *     the field's column as well as the file and line
     */
    void accept(int group, Row row);
}
