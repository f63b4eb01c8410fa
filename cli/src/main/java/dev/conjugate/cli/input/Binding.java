package dev.conjugate.cli.input;

import dev.conjugate.cli.table.Header;
import dev.conjugate.core.value.InvalidValueException;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Which column of a table feeds which field.
 *
 * @param groupColumn {@link Header#ABSENT} if the rows are not grouped
 */
record Binding(List<Feed> feeds, int groupColumn) {

    /**
     * A column and the field it feeds.
     *
     * @param position the field's position in the row, or {@link #REPEAT}
     * @param isByName false if the column was taken only for being the table's one column
     */
    record Feed(Field field, int position, int column, boolean isByName) {
        static final int REPEAT = -1;

        boolean isLabel() {
            return field.kind() == Kind.LABEL;
        }
    }

    List<Feed> numericFeeds() {
        return feeds.stream().filter(feed -> !feed.isLabel()).toList();
    }

    boolean uses(int column) {
        return column == groupColumn || feeds.stream().anyMatch(feed -> feed.column == column);
    }

    Map<String, String> describe(Header header) {
        Map<String, String> columns = new LinkedHashMap<>();
        for (Feed feed : feeds) {
            columns.put(feed.field.name(), header.describe(feed.column));
        }
        return Collections.unmodifiableMap(columns);
    }

    List<String> unused(Header header) {
        List<String> unused = new ArrayList<>();
        for (int column = 0; column < header.names().size(); column++) {
            if (!uses(column) && !header.names().get(column).isEmpty()) {
                unused.add(header.names().get(column));
            }
        }
        return List.copyOf(unused);
    }

    /** The column that feeds the field at fault, or {@link Header#ABSENT}. */
    int columnBlamedBy(IllegalArgumentException refusal) {
        for (Feed feed : feeds) {
            if (refusal instanceof InvalidValueException invalid
                    && invalid.field().equals(feed.field.name())) {
                return feed.column;
            }
        }
        return Header.ABSENT;
    }
}
