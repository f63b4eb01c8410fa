package dev.conjugate.cli.drawtable;

import static dev.conjugate.cli.table.Header.ABSENT;

import dev.conjugate.cli.input.DrawColumns;
import dev.conjugate.cli.table.Header;
import dev.conjugate.cli.table.Labels;
import dev.conjugate.cli.table.Numbers;
import dev.conjugate.cli.table.Table;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.row.InputException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A table with a row for each value, as ggmcmc and tidybayes make it. */
final class LongTable extends GatheredFile {
    private static final List<String> VARIABLE = List.of(".variable", "parameter", "variable");
    private static final List<String> VALUE = List.of(".value", "value");
    private static final List<String> ITERATION = List.of(".iteration", "iteration", "iter", "draw", ".draw");
    static final List<String> EXPECTED_NAMES =
            Stream.of(VARIABLE, VALUE).flatMap(List::stream).toList();

    private final TextFile file;
    private final DrawColumns naming;
    private final int valueColumn;
    private final int iterationColumn;
    private final int weightColumn;

    /** The variable's column, and then those in which tidybayes puts its subscripts. */
    private final List<Integer> nameColumns = new ArrayList<>();

    private final Map<List<String>, Integer> variables = new LinkedHashMap<>();
    private final Header header;
    private final boolean hasWalkers;

    /** Reads the whole table for the names of its variables. */
    LongTable(TextFile file, Table table, DrawColumns naming) {
        this.file = file;
        this.naming = naming;
        Header columns = table.header();
        valueColumn = columns.findFirst(VALUE);
        weightColumn = naming.logWeightColumn(columns);
        hasWalkers = naming.kind(columns).equals(Optional.of(Draws.Kind.ENSEMBLE));
        // Of draws that are in no chain, tidybayes fills only .draw.
        iterationColumn = ITERATION.stream()
                .map(columns::find)
                .filter(column -> isFilled(table, column))
                .findFirst()
                .orElseThrow(() -> columns.lacks("a long table needs a column iteration or draw"));
        nameColumns.add(columns.findFirst(VARIABLE));
        if (columns.find(".variable") != ABSENT) {
            IntStream.range(0, columns.names().size())
                    .filter(column -> columns.names().get(column).matches("[^.].*")
                            && column != weightColumn
                            && column != valueColumn
                            && column != iterationColumn
                            && !naming.chainColumns(columns).contains(column))
                    .forEach(nameColumns::add);
        }
        header = columns.renamed(names(table));
    }

    static boolean isOne(Header header, DrawColumns naming) {
        return naming.parameterColumns(header).isEmpty()
                && header.findFirst(VARIABLE) != ABSENT
                && header.findFirst(VALUE) != ABSENT;
    }

    private static boolean isFilled(Table table, int column) {
        return column != ABSENT && !table.startsWithMissing(column);
    }

    /** The variables' names, and after them that of the column of weights if there is one. */
    private List<String> names(Table table) {
        long length = 0;
        while (table.next()) {
            List<String> key = key(table);
            if (variables.putIfAbsent(key, variables.size()) == null) {
                length += key.stream().mapToInt(String::length).sum();
            }
            if (variables.size() > Table.MAX_COLUMNS || length > Labels.MAX_TOTAL_LENGTH) {
                throw table.error(
                        nameColumns.get(0),
                        "the variables pass the limit of " + Table.MAX_COLUMNS + " names or " + Labels.MAX_TOTAL_LENGTH
                                + " characters");
            }
        }
        if (variables.isEmpty()) {
            throw new InputException(file.name() + " has no draws");
        }
        return Stream.concat(
                        variables.keySet().stream()
                                .map(key -> key.get(0)
                                        + (key.size() == 1
                                                ? ""
                                                : "[" + String.join(",", key.subList(1, key.size())) + "]")),
                        weightColumn == ABSENT
                                ? Stream.of()
                                : Stream.of(table.header().names().get(weightColumn)))
                .toList();
    }

    private List<String> key(Table table) {
        TextFile.filled(table, nameColumns.get(0), "the variable");
        List<String> key = new ArrayList<>(nameColumns.size());
        for (int column : nameColumns) {
            if (!table.cells().isMissing(column)) {
                key.add(table.cells().text(column));
            }
        }
        return key;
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
    GatheredDraws gather(List<String> parameters, int firstChain) {
        var draws = new GatheredDraws(header, naming, parameters);
        int firstParameter = naming.require(header, parameters)[0];
        return file.read(naming, table -> {
            var numbers = new Numbers(table, List.of(valueColumn));
            var chains = new RowChains(table, naming, true, firstChain);
            var cut = new CutWatch();
            while (table.next()) {
                cut.see(table.cells());
                int variable = variables.getOrDefault(key(table), ABSENT);
                int chain = chains.current(0);
                if (draws.wants(variable)) {
                    draws.add(variable, chain, table, numbers, iterationColumn, valueColumn);
                }
                if (variable == firstParameter && weightColumn != ABSENT) {
                    draws.add(variables.size(), chain, table, numbers, iterationColumn, weightColumn);
                }
            }
            numbers.finish();
            cut.finish(file.plain());
            return draws.finish(chains.origins(file.name()));
        });
    }
}
