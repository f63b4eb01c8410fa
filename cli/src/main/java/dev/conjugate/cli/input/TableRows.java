package dev.conjugate.cli.input;

import dev.conjugate.cli.input.Binding.Feed;
import dev.conjugate.cli.table.Header;
import dev.conjugate.cli.table.Labels;
import dev.conjugate.cli.table.Numbers;
import dev.conjugate.cli.table.Table;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.Kind;
import dev.conjugate.validation.row.Names;
import dev.conjugate.validation.row.Row;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Turns the lines of a table into rows. One row object serves them all. */
final class TableRows {
    private final Table table;
    private final Binding binding;
    private final MissingCells missing;
    private final Row row;
    private final Feed[] numberFeeds;
    private final Feed[] labelFeeds;
    private final Numbers numbers;
    private final Labels[] categories;
    private final @Nullable Labels groups;

    /** The row comes with its defaults and constants in place. */
    TableRows(Table table, Binding binding, MissingCells missing, Row row) {
        this.table = table;
        this.binding = binding;
        this.missing = missing;
        this.row = row;
        numberFeeds = binding.numericFeeds().toArray(new Feed[0]);
        labelFeeds = binding.feeds().stream().filter(Feed::isLabel).toArray(Feed[]::new);
        numbers =
                table.numbers(binding.numericFeeds().stream().map(Feed::column).toList());
        categories = new Labels[labelFeeds.length];
        for (int i = 0; i < categories.length; i++) {
            categories[i] = new Labels(table, labelFeeds[i].column(), "categories", DataSource.MAX_CATEGORIES);
        }
        groups = binding.groupColumn() == Header.ABSENT
                ? null
                : new Labels(table, binding.groupColumn(), "groups", DataSource.MAX_GROUPS);
    }

    /** Delivers every row, and returns the number dropped for a missing cell. */
    long feed(RowConsumer consumer, Tally tally, boolean keepAllRows) {
        SummaryRows summaries = new SummaryRows(table, binding);
        long skipped = 0;
        while (table.next()) {
            if (isDropped()) {
                skipped++;
            } else {
                fill();
                deliver(consumer);
                tally.add(row);
                summaries.watch(row);
            }
        }
        numbers.finish();
        for (int i = 0; i < labelFeeds.length; i++) {
            checkCategories(labelFeeds[i], categories[i].all(), keepAllRows);
        }
        if (!keepAllRows) {
            summaries.finish();
        }
        return skipped;
    }

    List<String> groups() {
        return groups == null ? List.of() : groups.all();
    }

    static String headerIsValue(String header, Field field) {
        return "the header " + Names.quote(header) + " is also a value, so the file seems to have no header; add the"
                + " line '" + field.name() + "' at the top, or give --column " + field.name() + "=HEADER if it has one";
    }

    private boolean isDropped() {
        for (Feed feed : numberFeeds) {
            if (!feed.field().isOptional()
                    && missing.dropsNumber(table, feed.column(), feed.field().name())) {
                return true;
            }
        }
        for (Feed feed : labelFeeds) {
            if (missing.dropsLabel(table, feed.column(), feed.field().name())) {
                return true;
            }
        }
        return groups != null && missing.dropsLabel(table, binding.groupColumn(), "the group");
    }

    private void fill() {
        for (Feed feed : numberFeeds) {
            Field field = feed.field();
            if (field.isOptional() && table.cells().isMissing(feed.column())) {
                row.set(feed.position(), Double.NaN);
            } else if (field.kind() == Kind.REAL) {
                row.set(feed.position(), numbers.real(field.name(), feed.column()));
            } else if (feed.position() == Feed.REPEAT) {
                row.setRepeat(numbers.whole(field, feed.column()));
            } else {
                row.setCount(feed.position(), numbers.whole(field, feed.column()));
            }
        }
        for (int i = 0; i < labelFeeds.length; i++) {
            row.setLabel(labelFeeds[i].position(), categories[i].label());
        }
    }

    private void deliver(RowConsumer consumer) {
        int group = groups == null ? 0 : groups.index();
        try {
            consumer.accept(group, row);
        } catch (IllegalArgumentException e) {
            String problem = String.valueOf(e.getMessage());
            throw table.error(binding.columnBlamedBy(e), problem + adviceOnDefault(problem));
        }
    }

    /** A bound such as "at most trials (1)" is a puzzle when the 1 is only the default. */
    private String adviceOnDefault(String problem) {
        for (int position = 0; position < row.fields().size(); position++) {
            Field field = row.fields().get(position);
            if (problem.contains(" " + field.name() + " (")
                    && field.defaultValue().equals(OptionalDouble.of(row.number(position)))
                    && binding.feeds().stream().noneMatch(feed -> feed.field().equals(field))) {
                return "; if a column holds " + field.name() + ", give --column " + field.name() + "=HEADER";
            }
        }
        return "";
    }

    /** Any text passes for a category, so a missing or repeated header, a title or a rule raises no error by itself. */
    private void checkCategories(Feed feed, List<String> found, boolean keepAllRows) {
        Header header = table.header();
        String name = header.names().get(feed.column());
        if (found.contains(name) && name.equalsIgnoreCase(feed.field().name())) {
            throw header.error("the header appears again further down, as when files are joined; remove it there");
        }
        if (found.contains(name) && !feed.isByName()) {
            throw header.error(headerIsValue(name, feed.field()));
        }
        if (keepAllRows || found.isEmpty()) {
            return;
        }
        String first = found.get(0);
        if (!feed.isByName()
                && table.headerMayBeTitle()
                && !missing.categories().contains(first)
                && Collections.frequency(table.firstCells(feed.column()), first) == 1) {
            throw header.error(Names.quote(name) + " may be a title above the header " + Names.quote(first)
                    + "; name the header with --column " + feed.field().name() + "=HEADER");
        }
        for (String category : found) {
            if (category.matches("[-=_*.\u2500,;]{3,}") && !missing.categories().contains(category)) {
                throw header.error("the category " + Names.quote(category) + " looks like a rule" + SummaryRows.REMEDY);
            }
        }
    }
}
