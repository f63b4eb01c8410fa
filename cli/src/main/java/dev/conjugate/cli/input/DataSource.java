package dev.conjugate.cli.input;

import dev.conjugate.cli.input.DataRead.FileRead;
import dev.conjugate.cli.input.DataRead.FileRows;
import dev.conjugate.cli.table.RowFile;
import dev.conjugate.validation.row.Assignments;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Kind;
import dev.conjugate.validation.row.Row;
import dev.conjugate.validation.row.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A model's rows, typed or from tables or both. Each setter stands for one command-line option. Bad input ends in an
 * {@link InputException}, perhaps only after the last row, so use what the consumer gathered only once {@link #read}
 * has returned.
 */
public final class DataSource {
    public static final int MAX_GROUPS = 250_000;
    public static final int MAX_CATEGORIES = 100_000;

    private final List<Field> fields;
    private List<String> observations = List.of();
    private final List<RowFile> files = new ArrayList<>();
    private Map<String, String> columns = Map.of();
    private Map<String, String> constants = Map.of();
    private @Nullable String groupColumn;
    private @Nullable String stratumColumn;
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

    /** {@code --data}: one more file. */
    public DataSource data(RowFile file) {
        files.add(file);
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

    /** {@code --within}: a group is a label of {@link #by} together with a value of this column. */
    public DataSource within(@Nullable String header) {
        stratumColumn = header;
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

    /** Feeds the typed rows to the consumer, and then those of each file. */
    public DataRead read(RowConsumer consumer) {
        checkOptions();
        Totals totals = new Totals(consumer);
        observations.forEach(observation -> readTyped(observation, totals));
        var open = fields.stream()
                .filter(field -> !constants.containsKey(field.name()))
                .toList();
        List<String> groupHeaders = Stream.concat(Stream.ofNullable(groupColumn), Stream.ofNullable(stratumColumn))
                .toList();
        var groups = new GroupNumbers();
        List<FileRows> reads = new ArrayList<>();
        for (RowFile file : files) {
            var request = new RowRequest(
                    template(), open, columns, groupHeaders, categories, skipMissing, naIsLabel, keepAllRows);
            long before = totals.rows;
            FileRead read = TableRows.read(file, request, groups, totals);
            totals.alwaysGiven.retainAll(read.columns().keySet());
            reads.add(new FileRows(read, totals.rows - before));
        }
        return totals.account(groups, reads);
    }

    /** A row with the defaults and constants. Each file has its own, or it could inherit the last values of another. */
    private Row template() {
        Row row = new Row(fields);
        constants.forEach(row::assign);
        return row;
    }

    private void checkOptions() {
        List<String> names = new ArrayList<>(Field.names(fields));
        names.add(Row.REPEAT.name());
        for (String field : columns.keySet()) {
            if (!names.contains(field)) {
                throw Wording.unknown("field", field, names);
            }
            if (constants.containsKey(field)) {
                throw new InputException(field + " is given by both --column and --set");
            }
        }
        constants.forEach(new Row(fields)::assign);
        if (stratumColumn != null && groupColumn == null) {
            throw new InputException("--within needs --by");
        }
        if (files.isEmpty() && (groupColumn != null || !columns.isEmpty())) {
            throw new InputException((groupColumn != null ? "--by" : "--column") + " needs a file from --data");
        }
        if (groupColumn != null && !observations.isEmpty()) {
            throw new InputException("--by cannot be used with --observe, whose rows belong to no group");
        }
    }

    private void readTyped(String observation, Totals totals) {
        try {
            Map<String, String> values = new LinkedHashMap<>(Assignments.parse(observation));
            constants.forEach((field, value) -> {
                if (values.put(field, value) != null) {
                    throw new InputException(field + " is also given by --set");
                }
            });
            totals.accept(0, Row.of(fields, values));
            totals.alwaysGiven.retainAll(values.keySet());
        } catch (IllegalArgumentException e) {
            throw new InputException("--observe " + Wording.quote(observation) + ": " + e.getMessage(), e);
        }
    }

    /** Counts and sums the rows on their way to the consumer. */
    private final class Totals implements RowConsumer {
        private final RowConsumer consumer;
        private final double[] sums = new double[fields.size()];
        private final Set<String> alwaysGiven = new HashSet<>(Field.names(fields));
        private long rows;

        Totals(RowConsumer consumer) {
            this.consumer = consumer;
        }

        @Override
        public void accept(int group, Row row) {
            consumer.accept(group, row);
            rows++;
            for (int field = 0; field < sums.length; field++) {
                sums[field] += (double) row.repeat() * row.number(field);
            }
        }

        DataRead account(GroupNumbers groups, List<FileRows> reads) {
            Map<String, Double> totals = new LinkedHashMap<>();
            Map<String, Double> defaults = new LinkedHashMap<>();
            for (int i = 0; i < sums.length; i++) {
                Field field = fields.get(i);
                if (field.kind() != Kind.LABEL && !field.isOptional()) {
                    totals.put(field.name(), sums[i]);
                }
                if (!alwaysGiven.contains(field.name()) && !constants.containsKey(field.name())) {
                    field.defaultValue().ifPresent(value -> defaults.put(field.name(), value));
                }
            }
            boolean isOne = reads.size() == 1;
            return new DataRead(
                    rows,
                    totals,
                    constants,
                    defaults,
                    groups.labels(),
                    groups.strata(),
                    isOne ? Optional.of(reads.get(0).file()) : Optional.empty(),
                    isOne ? List.of() : reads);
        }
    }
}
