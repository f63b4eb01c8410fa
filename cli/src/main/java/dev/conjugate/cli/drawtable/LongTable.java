package dev.conjugate.cli.drawtable;

import static dev.conjugate.cli.table.Header.ABSENT;

import dev.conjugate.cli.input.DrawColumns;
import dev.conjugate.cli.input.DrawConsumer;
import dev.conjugate.cli.input.DrawFile;
import dev.conjugate.cli.input.DrawsRead;
import dev.conjugate.cli.table.Header;
import dev.conjugate.cli.table.Labels;
import dev.conjugate.cli.table.Table;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.row.InputException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A table with a row for each value, or for each element of its arrays, as ggmcmc, tidybayes and xarray make it. */
final class LongTable implements DrawFile {
    private final TextFile file;
    private final DrawColumns naming;
    private final List<LongColumn> valueColumns;
    private final int iterationColumn;
    private final int weightColumn;
    private final Map<String, Integer> variables = new LinkedHashMap<>();
    private final Header header;
    private final boolean hasWalkers;

    /** Reads the whole table for the names of its variables. */
    LongTable(TextFile file, Table table, List<LongColumn> valueColumns, DrawColumns naming) {
        this.file = file;
        this.naming = naming;
        this.valueColumns = valueColumns;
        Header columns = table.header();
        weightColumn = naming.weightColumn(columns);
        hasWalkers = naming.kind(columns).equals(Optional.of(Draws.Kind.ENSEMBLE));
        // Of draws that are in no chain, tidybayes fills only .draw.
        iterationColumn = LongColumn.ITERATION.stream()
                .map(columns::find)
                .filter(column -> column != ABSENT && !table.startsWithMissing(column))
                .findFirst()
                .orElseThrow(() -> columns.lacks("a long table needs a column iteration or draw"));
        header = columns.renamed(names(table));
    }

    /** The variables' names, and after them that of the column of weights if there is one. */
    private List<String> names(Table table) {
        long length = 0;
        var rows = new DrawRows(table, List.of(), nameColumns());
        while (rows.next()) {
            for (LongColumn column : valueColumns) {
                String name = column.name(rows);
                length += variables.putIfAbsent(name, variables.size()) == null ? name.length() : 0;
            }
            if (variables.size() > Table.MAX_COLUMNS || length > Labels.MAX_TOTAL_LENGTH) {
                throw rows.error(
                        ABSENT,
                        "the variables pass the limit of " + Table.MAX_COLUMNS + " names or " + Labels.MAX_TOTAL_LENGTH
                                + " characters");
            }
        }
        if (variables.isEmpty()) {
            throw new InputException(file.name() + " has no draws");
        }
        return Stream.concat(
                        variables.keySet().stream(),
                        weightColumn == ABSENT
                                ? Stream.of()
                                : Stream.of(table.header().names().get(weightColumn)))
                .toList();
    }

    private List<Integer> nameColumns() {
        return valueColumns.stream()
                .flatMap(column -> column.nameColumns().stream())
                .toList();
    }

    @Override
    public Header header() {
        return header;
    }

    @Override
    public Optional<Draws.Kind> kind() {
        return hasWalkers ? Optional.of(Draws.Kind.ENSEMBLE) : Optional.empty();
    }

    @Override
    public DrawsRead read(List<String> parameters, boolean byChain, int firstChain, DrawConsumer consumer) {
        return gather(parameters, firstChain).replay(byChain, firstChain, consumer);
    }

    private GatheredDraws gather(List<String> parameters, int firstChain) {
        var draws = new GatheredDraws(header, naming, parameters);
        int firstParameter = naming.require(header, parameters)[0];
        return file.read(naming, table -> {
            Stream<Integer> values = valueColumns.stream().map(LongColumn::column);
            var chains = new RowChains(table, naming, true, firstChain);
            DrawRows rows = chains.rows(
                    Stream.concat(values, Stream.of(iterationColumn, weightColumn))
                            .toList(),
                    nameColumns());
            var cut = new CutWatch(file.plain(), table, rows);
            while (rows.next()) {
                cut.see();
                int chain = chains.current(rows, 0);
                for (LongColumn column : valueColumns) {
                    int variable = variables.getOrDefault(column.name(rows), ABSENT);
                    if (draws.wants(variable)) {
                        draws.add(variable, chain, rows, iterationColumn, column.column());
                    }
                    if (variable == firstParameter && weightColumn != ABSENT) {
                        draws.add(variables.size(), chain, rows, iterationColumn, weightColumn);
                    }
                }
            }
            rows.finish();
            cut.finish();
            return draws.finish(chains.origins(file.name()));
        });
    }
}
