package dev.conjugate.cli.input;

import dev.conjugate.cli.input.DataRead.FileRead;
import dev.conjugate.cli.input.RowRequest.Feed;
import dev.conjugate.cli.table.CellKind;
import dev.conjugate.cli.table.Header;
import dev.conjugate.cli.table.Labels;
import dev.conjugate.cli.table.Numbers;
import dev.conjugate.cli.table.PlainRequest;
import dev.conjugate.cli.table.PlainRows;
import dev.conjugate.cli.table.RowCells;
import dev.conjugate.cli.table.RowCursor;
import dev.conjugate.cli.table.RowFile;
import dev.conjugate.core.value.InvalidValueException;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Kind;
import dev.conjugate.validation.row.Row;
import dev.conjugate.validation.row.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** One reading of a table as rows. One row object serves them all. */
final class TableRows {
    /** Stricter than for numbers: "Na" and "null" are plausible names. */
    private static final Set<String> MISSING_LABELS = Set.of("NA", "N/A", "n/a", "#N/A");

    private final RowCursor table;
    private final RowRequest request;
    private final List<Feed> feeds;
    private final Header header;
    private final Numbers numbers;
    private final Labels[] labels;
    private final GroupNumbers groups;
    private final Feed[] each;
    private final int[] positions;
    private final Kind[] kinds;

    /** The position of the first feed of the groups. They come last. */
    private final int firstGroup;

    private final RowCells cells;
    private final List<String> assumptions = new ArrayList<>();

    /** Carries the column of a refused label to where its line is known. */
    private static final class BadLabel extends InputException {

        final int column;

        BadLabel(int column, InputException cause) {
            super(String.valueOf(cause.getMessage()), cause);
            this.column = column;
        }
    }

    private TableRows(RowCursor table, RowRequest request, GroupNumbers groups) {
        this.table = table;
        this.groups = groups;
        cells = table.cells();
        this.request = request;
        header = table.header();
        feeds = request.bind(header);
        numbers = new Numbers(
                table, feeds.stream().filter(Feed::isNumber).map(Feed::column).toList());
        each = feeds.toArray(Feed[]::new);
        positions = feeds.stream().mapToInt(Feed::position).toArray();
        kinds = feeds.stream().map(feed -> feed.field().kind()).toArray(Kind[]::new);
        firstGroup = each.length - request.groupHeaders().size();
        labels = new Labels[each.length];
        Arrays.setAll(
                labels,
                i -> i < firstGroup
                        ? new Labels("categories", DataSource.MAX_CATEGORIES)
                        : groups.ofColumn(i - firstGroup));
    }

    static FileRead read(RowFile file, RowRequest request, GroupNumbers groups, RowConsumer consumer) {
        return file.read(request.expectedNames(), table -> new TableRows(table, request, groups).read(consumer));
    }

    private FileRead read(RowConsumer consumer) {
        List<String> names = header.names();
        List<Integer> unused = IntStream.range(0, names.size())
                .filter(c -> !names.get(c).isEmpty() && feeds.stream().noneMatch(feed -> feed.column() == c))
                .boxed()
                .toList();
        UnusedColumns guard = new UnusedColumns(table, feeds);
        request.unfed(feeds).forEach(field -> unused.forEach(column -> guard.check(field, column)));

        feeds.stream().filter(this::isGuessed).forEach(feed -> checkGuess(feed, request.categories()));
        SummaryRows summaries = new SummaryRows(table, feeds);
        long skipped = readRows(consumer, summaries);
        numbers.finish();
        Map<String, String> columns = new LinkedHashMap<>();

        for (int i = 0; i < each.length; i++) {
            if (each[i].position() != Feed.GROUP) {
                checkCategories(each[i], labels[i].all());
                columns.put(each[i].field().name(), header.describe(each[i].column()));
            }
        }
        if (!request.keepAllRows()) {
            summaries.finish();
            assumptions.addAll(summaries.doubts());
        }
        assumptions.addAll(table.assumptions());
        List<String> unusedNames = unused.stream().map(names::get).toList();
        return new FileRead(
                table.name(), skipped, table.blankRows(), table.linesAbove(), columns, unusedNames, assumptions);
    }

    /** Returns the number of rows that were dropped. */
    private long readRows(RowConsumer consumer, SummaryRows summaries) {
        List<Integer> columns = feeds.stream().map(Feed::column).toList();
        PlainRequest plain =
                numbers.request(columns, feeds.stream().map(Feed::field).toList());
        boolean mayBePlain = plain.allowsRuns();
        long skipped = 0;
        while (true) {
            PlainRows run = mayBePlain && summaries.takesRuns() ? table.nextPlain(plain) : null;
            if (run != null) {
                deliver(run, consumer);
                summaries.watch(run);
            } else if (!table.next()) {
                return skipped;
            } else if (isDropped()) {
                skipped++;
            } else {
                deliver(consumer);
                summaries.watch(request.row());
            }
        }
    }

    /** Whether a missing cell drops the current row. Without {@code --skip-missing} it is an error. */
    private boolean isDropped() {
        for (Feed feed : each) {
            if (cells.isMissing(feed.column()) && !feed.field().isOptional() && !isName(feed)) {
                if (request.skipMissing()) {
                    return true;
                }
                String text = cells.text(feed.column());
                throw table.error(
                        feed.column(),
                        feed.field().name() + " is missing (the cell is "
                                + (text.isEmpty() ? "empty" : Wording.quote(text))
                                + "); give --skip-missing to drop such rows"
                                + (feed.isNumber() || text.isEmpty() ? "" : ", or --na-is-label if it is a name"));
            }
        }
        return false;
    }

    /** Whether a cell that looks missing is a label. As in R, NA is missing but "NA" in quotes is a name. */
    private boolean isName(Feed feed) {
        String text = cells.text(feed.column());
        boolean isMeant = request.naIsLabel()
                || cells.kind(feed.column()) == CellKind.QUOTED
                || request.categories().contains(text);
        return !feed.isNumber() && !text.isEmpty() && (isMeant || !MISSING_LABELS.contains(text));
    }

    private void fill(Row row) {
        for (int i = 0; i < each.length; i++) {
            Field field = each[i].field();
            int position = each[i].position();
            int column = each[i].column();
            String flaw = cells.kind(column).flaw(each[i].isNumber());
            if (flaw != null) {
                throw table.error(
                        column,
                        "the cell "
                                + (cells.kind(column) == CellKind.ERROR ? Wording.quote(cells.text(column)) + " " : "")
                                + flaw);
            }
            if (position == Feed.GROUP) {
                continue;
            }
            if (position == Feed.REPEAT) {
                row.setRepeat(numbers.whole(field, column));
            } else if (field.kind() == Kind.LABEL) {
                row.setLabel(position, labels[i].all().get(labels[i].index(table, column)));
            } else if (field.isOptional() && cells.isMissing(column)) {
                row.set(position, Double.NaN);
            } else if (field.kind() == Kind.REAL) {
                row.set(position, numbers.real(field.name(), column));
            } else {
                row.setCount(position, numbers.whole(field, column));
            }
        }
    }

    private void deliver(RowConsumer consumer) {
        fill(request.row());
        int label = firstGroup < each.length ? labels[firstGroup].index(table, each[firstGroup].column()) : 0;
        int stratum = isDivided() ? labels[firstGroup + 1].index(table, each[firstGroup + 1].column()) : 0;
        try {
            consumer.accept(isDivided() ? groups.pair(label, stratum) : label, request.row());
        } catch (IllegalArgumentException e) {
            throw refusal(cells.line(), e);
        }
    }

    private void deliver(PlainRows run, RowConsumer consumer) {
        Row row = request.row();
        int at = run.from();
        try {
            for (; at < run.to(); at++) {
                for (int i = 0; i < firstGroup; i++) {
                    int position = positions[i];
                    Kind kind = kinds[i];
                    if (kind == Kind.REAL) {
                        row.set(position, run.real(i, at));
                    } else if (kind == Kind.LABEL) {
                        row.setLabel(position, labels[i].all().get(label(run, i, at)));
                    } else if (position == Feed.REPEAT) {
                        row.setRepeat(run.count(i, at));
                    } else {
                        row.setCount(position, run.count(i, at));
                    }
                }
                int label = firstGroup < each.length ? label(run, firstGroup, at) : 0;
                consumer.accept(isDivided() ? groups.pair(label, label(run, firstGroup + 1, at)) : label, row);
            }
        } catch (IllegalArgumentException e) {
            throw refusal(run.cells(at).line(), e);
        }
    }

    private boolean isDivided() {
        return firstGroup + 2 == each.length;
    }

    private int label(PlainRows run, int feed, int row) {
        int known = run.knownLabel(feed, row);
        return known >= 0 ? known : newLabel(run, feed, row);
    }

    private int newLabel(PlainRows run, int feed, int row) {
        try {
            return run.label(feed, row, labels[feed]::index);
        } catch (InputException e) {
            throw new BadLabel(each[feed].column(), e);
        }
    }

    private InputException refusal(long line, IllegalArgumentException cause) {
        if (!(cause instanceof InvalidValueException invalid)) {
            int column = cause instanceof BadLabel label ? label.column : Header.ABSENT;
            return table.error(line, column, String.valueOf(cause.getMessage()));
        }
        var blamed = feeds.stream()
                .filter(feed -> invalid.field().equals(feed.field().name()));
        // A bound such as "at most trials (1)" puzzles the user when the 1 is only the default.
        var advice = invalid.limitingField()
                .filter(Field.names(request.unfed(feeds))::contains)
                .map("; if a column holds %s, give --column %<s=HEADER"::formatted);
        int column = blamed.mapToInt(Feed::column).findFirst().orElse(Header.ABSENT);
        return table.error(line, column, invalid.getMessage() + advice.orElse(""));
    }

    /** Whether the column was taken only for being the table's one column, so that its header may be no header. */
    private boolean isGuessed(Feed feed) {
        return feed.position() == 0 && header.find(request.headerOf(feed.field())) != feed.column();
    }

    private void checkGuess(Feed feed, Collection<String> values) {
        String name = header.names().get(feed.column());
        // A header does not differ from a value only in its digits.
        String stem = name.replaceAll("\\d", "0");
        if (values.stream()
                .anyMatch(value -> value.length() == stem.length()
                        && value.replaceAll("\\d", "0").equals(stem))) {
            String remedy = "add the line '%s' at the top, or give --column %<s=HEADER if it has one";
            throw header.error("the header " + Wording.quote(name) + " is like a value, so the file seems to have no"
                    + " header; " + remedy.formatted(feed.field().name()));
        }
    }

    /** Any text passes for a category, so a missing or repeated header, a title or a rule raises no error by itself. */
    private void checkCategories(Feed feed, List<String> found) {
        String name = header.names().get(feed.column());
        if (found.contains(name) && name.equalsIgnoreCase(feed.field().name())) {
            throw header.error("the header appears again further down, as when files are joined; remove it there");
        }
        if (feed.isCategory() && isGuessed(feed)) {
            checkGuess(feed, found);
            if (!name.isEmpty()) {
                assumptions.add(Wording.quote(name) + " is the header, and not a category");
            }
        }
        if (feed.isCategory()
                && !request.named().containsKey(feed.field().name())
                && mayBeCounts(feed.column(), found)) {
            throw header.error(
                    "the numbers may be categories, or counts of the names beside them; give both columns a header, or --column "
                            + Wording.quote(feed.field().name() + "=" + name) + " if they are categories");
        }
        for (String category : found) {
            boolean isInDoubt = !request.keepAllRows() && !request.categories().contains(category);
            if (isInDoubt && category.equals(found.get(0)) && isGuessed(feed) && table.headerMayBeTitle()) {
                throw header.error(Wording.quote(name) + " may be a title above the header " + Wording.quote(category)
                        + "; name the header with --column " + feed.field().name() + "=HEADER");
            }
            if (isInDoubt && category.matches("[-=_*.\u2500,;]{3,}|# .*")) {
                throw header.error("the category " + Wording.quote(category) + " looks like a rule or a comment"
                        + SummaryRows.REMEDY);
            }
        }
    }

    /** Whether a lone column holds numbers that seldom repeat, beside row names that are words. */
    private boolean mayBeCounts(int column, List<String> found) {
        List<String> rowNames = table.firstCells(0);
        return column == 1
                && header.onlyColumn() == 1
                && request.categories().isEmpty()
                && 2 * found.size() > rowNames.size()
                && rowNames.stream().noneMatch(cell -> cell.matches(".*\\d"))
                && found.stream().allMatch(Numbers::looksNumeric);
    }
}
