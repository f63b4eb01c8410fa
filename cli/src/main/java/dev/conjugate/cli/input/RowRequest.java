package dev.conjugate.cli.input;

import static dev.conjugate.cli.table.Header.ABSENT;

import dev.conjugate.cli.table.Header;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.Kind;
import dev.conjugate.validation.row.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What to read from a table; {@link DataSource} explains the options.
 *
 * @param row the row to fill, with its defaults and constants in place
 * @param open the fields that are not constant
 * @param named the header that the user gave for a field
 * @param groupHeaders none, or the column of the groups, perhaps followed by that of their strata
 */
record RowRequest(
        Row row,
        List<Field> open,
        Map<String, String> named,
        List<String> groupHeaders,
        Set<String> categories,
        boolean skipMissing,
        boolean naIsLabel,
        boolean keepAllRows) {

    /** A column and the field it feeds, which is at a position in the row, or is its repeat count or its group. */
    record Feed(Field field, int position, int column) {
        static final int REPEAT = -1;
        static final int GROUP = -2;

        boolean isNumber() {
            return field.kind() != Kind.LABEL;
        }

        boolean isCategory() {
            return !isNumber() && position != GROUP;
        }
    }

    List<String> expectedNames() {
        List<String> names = new ArrayList<>(named.values());
        open.forEach(field -> names.add(headerOf(field)));
        names.addAll(groupHeaders);
        return names;
    }

    String headerOf(Field field) {
        return named.getOrDefault(field.name(), field.name());
    }

    /** Chooses each field's column: the one the user named, else the one with the field's name, else the only one. */
    List<Feed> bind(Header header) {
        List<String> names = Field.names(row.fields());
        List<Integer> claimed = named.values().stream().map(header::require).toList();
        List<Feed> feeds = new ArrayList<>();
        for (Field field : open) {
            int column = header.find(headerOf(field));
            if (column != ABSENT && (named.containsKey(field.name()) || !claimed.contains(column))) {
                feeds.add(new Feed(field, names.indexOf(field.name()), column));
            }
        }
        String repeat = Row.REPEAT.name();
        if (named.containsKey(repeat) && !names.contains(repeat)) {
            feeds.add(new Feed(Row.REPEAT, Feed.REPEAT, header.require(headerOf(Row.REPEAT))));
        }
        for (String groupHeader : groupHeaders) {
            feeds.add(new Feed(Field.label("the group"), Feed.GROUP, header.require(groupHeader)));
        }
        if (feeds.isEmpty()
                && header.onlyColumn() != ABSENT
                && Field.names(open).contains(names.get(0))) {
            feeds.add(new Feed(open.get(0), 0, header.onlyColumn()));
        }
        for (Field field : unfed(feeds)) {
            if (field.isRequired()) {
                throw header.lacks(
                        "no column for %s (give --column %<s=HEADER or --set %<s=VALUE)".formatted(field.name()));
            }
        }
        return feeds;
    }

    /** The fields that neither a column nor a constant gives. */
    List<Field> unfed(List<Feed> feeds) {
        List<Field> unfed = new ArrayList<>(open);
        feeds.forEach(feed -> unfed.removeIf(field -> field.name().equals(feed.field.name())));
        return unfed;
    }
}
