package dev.conjugate.cli.input;

import static dev.conjugate.cli.table.Header.ABSENT;

import dev.conjugate.cli.input.Binding.Feed;
import dev.conjugate.cli.table.Header;
import dev.conjugate.cli.table.Table;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a column for each field: the one the user named, else the one with the field's name, else the only one.
 *
 * @param named the header that the user gave for a field
 * @param constant the fields that have the same value on every row
 */
record ColumnChoice(
        List<Field> fields,
        Map<String, String> named,
        Set<String> constant,
        @Nullable String groupHeader,
        Set<String> categories) {

    List<String> expectedNames() {
        List<String> names = new ArrayList<>(named.values());
        for (Field field : fields) {
            if (isOpen(field)) {
                names.add(field.name());
            }
        }
        if (groupHeader != null) {
            names.add(groupHeader);
        }
        return names;
    }

    Binding bind(Table table) {
        Header header = table.header();
        List<Integer> claimed = named.values().stream().map(header::require).toList();
        List<Feed> feeds = new ArrayList<>();
        List<Field> unfed = new ArrayList<>();
        for (int position = 0; position < fields.size(); position++) {
            Field field = fields.get(position);
            if (constant.contains(field.name())) {
                continue;
            }
            int column = header.find(named.getOrDefault(field.name(), field.name()));
            if (column == ABSENT || (isOpen(field) && claimed.contains(column))) {
                unfed.add(field);
            } else {
                feeds.add(new Feed(field, position, column, true));
            }
        }
        String repeat = named.get(Row.REPEAT.name());
        if (repeat != null && !Field.names(fields).contains(Row.REPEAT.name())) {
            feeds.add(new Feed(Row.REPEAT, Feed.REPEAT, header.require(repeat), true));
        }
        int only = onlyColumn(header);
        if (only != ABSENT && feeds.isEmpty() && groupHeader == null && unfed.remove(fields.get(0))) {
            feeds.add(new Feed(fields.get(0), 0, only, false));
            if (categories.contains(header.names().get(only))) {
                throw header.error(TableRows.headerIsValue(header.names().get(only), fields.get(0)));
            }
        }
        Binding binding = new Binding(feeds, groupHeader == null ? ABSENT : header.require(groupHeader));
        for (Field field : unfed) {
            String name = field.name();
            if (field.isRequired()) {
                throw header.lacks(
                        "no column for " + name + " (give --column " + name + "=HEADER or --set " + name + "=VALUE)");
            }
            if (field.defaultValue().isPresent()) {
                new UnusedColumns(table, binding).check(field);
            }
        }
        return binding;
    }

    private boolean isOpen(Field field) {
        return !named.containsKey(field.name()) && !constant.contains(field.name());
    }

    /** Columns without a name, such as R's row names, do not count. */
    private static int onlyColumn(Header header) {
        List<String> names = header.names();
        int[] withName = IntStream.range(0, names.size())
                .filter(column -> names.size() == 1 || !names.get(column).isEmpty())
                .toArray();
        return withName.length == 1 ? withName[0] : ABSENT;
    }
}
