package dev.conjugate.cli.input;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An account of what a {@link DataSource} read. The maps are keyed by field name.
 *
 * @param rows the rows delivered, typed or from the file; each counts once, whatever its {@code repeat}
 * @param totals the sum of each count, flag and real field over those rows, each row taken {@code repeat} times; an
 *     optional field has none
 * @param constants the values given for every row, as typed
 * @param defaults the defaults that applied to at least one row
 * @param groups the groups' labels in order of first appearance; empty if the rows are not grouped
 * @param strata the value of the second grouping column for each of the groups; empty if there is no such column
 * @param file the account of the file, if there is just one
 * @param files that of each file, if there are several
 */
public record DataRead(
        long rows,
        Map<String, Double> totals,
        Map<String, String> constants,
        Map<String, Double> defaults,
        @JsonIgnore List<String> groups,
        @JsonIgnore List<String> strata,
        @JsonUnwrapped Optional<FileRead> file,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<FileRows> files) {

    /** One of several files, and the number of rows that it gave. */
    public record FileRows(@JsonUnwrapped FileRead file, long rows) {}

    /**
     * The part of the account that concerns the file.
     *
     * @param skippedRows the rows dropped for a missing cell
     * @param blankRows the blank rows between the header and the last row
     * @param titleLines the text of the lines above the header
     * @param columns the column that fed each field: its name, or "column 1" in a file without a header
     * @param assumptions how lines were read that the file does not show to be a header, data or a summary
     */
    public record FileRead(
            @JsonProperty("file") String name,
            long skippedRows,
            long blankRows,
            List<String> titleLines,
            Map<String, String> columns,
            List<String> unusedColumns,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> assumptions) {}
}
