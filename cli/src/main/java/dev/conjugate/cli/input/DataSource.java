package dev.conjugate.cli.input;

import dev.conjugate.cli.input.DataRead.FileRead;
import dev.conjugate.cli.table.TableSource;
import dev.conjugate.validation.row.Assignments;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Names;
import dev.conjugate.validation.row.Row;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A model's rows, typed or from a table or both. Each setter stands for one command-line option. Bad input ends in an
 * {@link InputException}, perhaps only after the last row, so use what the consumer gathered only once {@link #read}
 * has returned.
 */
public final class DataSource {
    public static final int MAX_GROUPS = 250_000;
    public static final int MAX_CATEGORIES = 100_000;

    private final List<Field> fields;
    private List<String> observations = List.of();
    private @Nullable TableSource table;
    private Map<String, String> columns = Map.of();
    private Map<String, String> constants = Map.of();
    private @Nullable String groupColumn;
    private boolean skipMissing;
    private boolean naIsLabel;
    private boolean keepAllRows;
    private Set<String> categories = Set.of();

    public DataSource(List<Field> fields) {
        this.fields = List.copyOf(fields);
    }

    /** {@code --observe}: one row per element, such as {@code successes=7,trials=20}. */
    public DataSource observe(List<String> rows) {
        observations = List.copyOf(rows);
        return this;
    }

    /** {@code --data}. */
    public DataSource data(@Nullable TableSource source) {
        table = source;
        return this;
    }

    /** {@code --column}: one {@code field=HEADER} per element. */
    public DataSource columns(List<String> pairs) {
        columns = Assignments.parseEach(pairs);
        return this;
    }

    /** {@code --set}: each element is one or more {@code field=value} with commas between them. */
    public DataSource set(List<String> lists) {
        constants = Assignments.parse(String.join(",", lists));
        return this;
    }

    /** {@code --by}. */
    public DataSource by(@Nullable String header) {
        groupColumn = header;
        return this;
    }

    /** {@code --skip-missing}. */
    public DataSource skipMissing(boolean skip) {
        skipMissing = skip;
        return this;
    }

    /** {@code --na-is-label}: NA is the name of a category or group, and not a missing value. */
    public DataSource naIsLabel(boolean isLabel) {
        naIsLabel = isLabel;
        return this;
    }

    /** {@code --keep-all-rows}: rows that look like totals, titles or footnotes are data. */
    public DataSource keepAllRows(boolean keep) {
        keepAllRows = keep;
        return this;
    }

    /** The categories of the prior, if it names any. They are never taken for a header or a missing value. */
    public DataSource categories(Collection<String> names) {
        categories = Set.copyOf(names);
        return this;
    }

    /** Feeds the typed rows to the consumer, and then the table's. */
    public DataRead read(RowConsumer consumer) {
        checkOptions();
        Row template = new Row(fields);
        constants.forEach(template::assign);
        Tally tally = new Tally(fields);
        for (String observation : observations) {
            readTyped(observation, consumer, tally);
        }
        if (table == null) {
            return tally.account(constants, List.of(), Optional.empty());
        }
        String name = table.name();
        ColumnChoice choice = new ColumnChoice(fields, columns, constants.keySet(), groupColumn, categories);
        MissingCells missing = new MissingCells(skipMissing, naIsLabel, categories);
        return table.read(choice.expectedNames(), null, opened -> {
            Binding binding = choice.bind(opened);
            TableRows rows = new TableRows(opened, binding, missing, template);
            long skipped = rows.feed(consumer, tally, keepAllRows);
            FileRead file = new FileRead(
                    name,
                    skipped,
                    opened.blankRows(),
                    opened.linesAbove(),
                    binding.describe(opened.header()),
                    binding.unused(opened.header()));
            List<String> given = new ArrayList<>(file.columns().keySet());
            given.addAll(constants.keySet());
            tally.noteDefaults(given);
            return tally.account(constants, rows.groups(), Optional.of(file));
        });
    }

    private void checkOptions() {
        List<String> names = new ArrayList<>(Field.names(fields));
        names.add(Row.REPEAT.name());
        for (String field : columns.keySet()) {
            if (!names.contains(field)) {
                throw Names.unknown("field", field, names);
            }
            if (constants.containsKey(field)) {
                throw new InputException(field + " is given by both --column and --set");
            }
        }
        if (table == null && (groupColumn != null || !columns.isEmpty())) {
            throw new InputException((groupColumn != null ? "--by" : "--column") + " needs a file from --data");
        }
        if (groupColumn != null && !observations.isEmpty()) {
            throw new InputException("--by cannot be used with --observe, whose rows belong to no group");
        }
    }

    private void readTyped(String observation, RowConsumer consumer, Tally tally) {
        try {
            Map<String, String> values = new LinkedHashMap<>(Assignments.parse(observation));
            constants.forEach((field, value) -> {
                if (values.put(field, value) != null) {
                    throw new InputException(field + " is also given by --set");
                }
            });
            Row row = Row.of(fields, values);
            consumer.accept(0, row);
            tally.add(row);
            tally.noteDefaults(values.keySet());
        } catch (IllegalArgumentException e) {
            throw new InputException("--observe " + Names.quote(observation) + ": " + e.getMessage(), e);
        }
    }
}
