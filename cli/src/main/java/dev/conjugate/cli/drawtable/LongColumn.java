package dev.conjugate.cli.drawtable;

import static dev.conjugate.cli.table.Header.ABSENT;

import dev.conjugate.cli.input.DrawColumns;
import dev.conjugate.cli.table.Header;
import dev.conjugate.cli.table.Numbers;
import dev.conjugate.cli.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A column of values in a long table, and where a row says whose value it holds.
 *
 * @param variable empty if the first of the name columns has it
 * @param nameColumns they hold subscripts, of which a row may leave some out
 */
record LongColumn(int column, String variable, List<Integer> nameColumns) {
    private static final List<String> VARIABLE = List.of(".variable", "parameter", "variable");
    private static final List<String> VALUE = List.of(".value", "value");
    static final List<String> ITERATION = List.of(".iteration", "iteration", "iter", "draw", ".draw");
    static final List<String> EXPECTED_NAMES =
            Stream.of(VARIABLE, VALUE).flatMap(List::stream).toList();

    /** Empty if the table has a row for each draw. */
    static List<LongColumn> in(Table table, DrawColumns naming) {
        Header header = table.header();
        Map<Integer, Integer> ranks = naming.wholeParameters(header);
        int variable = header.findFirst(VARIABLE);
        int value = header.findFirst(VALUE);
        if (ranks.isEmpty() && variable != ABSENT && value != ABSENT) {
            // Only tidybayes keeps subscripts apart from the variable's name.
            boolean hasSubscripts = header.find(".variable") != ABSENT;
            Stream<Integer> subscripts =
                    hasSubscripts ? labelColumns(table, naming).filter(c -> c != value) : Stream.of();
            return List.of(new LongColumn(
                    value, "", Stream.concat(Stream.of(variable), subscripts).toList()));
        }
        boolean hasArray = ranks.entrySet().stream()
                .anyMatch(whole -> whole.getValue() > 0 && !hasElements(header, whole.getKey()));
        if (!hasArray || header.findFirst(ITERATION) == ABSENT) {
            return List.of();
        }
        List<Integer> labels = labelColumns(table, naming)
                .filter(column -> !ranks.containsKey(column))
                .toList();
        return ranks.entrySet().stream()
                .map(whole -> {
                    String name = header.names().get(whole.getKey());
                    // xarray names an unlabelled axis after its variable.
                    List<Integer> own = labels.stream()
                            .filter(column -> header.names().get(column).startsWith(name + "_dim_"))
                            .toList();
                    return new LongColumn(
                            whole.getKey(),
                            name,
                            (own.isEmpty() ? labels : own)
                                    .stream().limit(whole.getValue()).toList());
                })
                .toList();
    }

    private static boolean hasElements(Header header, int column) {
        String array = header.names().get(column);
        return header.names().stream().anyMatch(name -> name.startsWith(array + "[") || name.startsWith(array + "."));
    }

    /** The columns of words or counts that have no other use. */
    private static Stream<Integer> labelColumns(Table table, DrawColumns naming) {
        Header header = table.header();
        List<Integer> used = new ArrayList<>(naming.chainColumns(header));
        used.add(naming.weightColumn(header));
        ITERATION.forEach(name -> used.add(header.find(name)));
        return IntStream.range(0, header.names().size())
                .filter(column -> header.names().get(column).matches("[^.].*") && !used.contains(column))
                .filter(column -> table.firstCells(column).stream()
                        .allMatch(cell -> cell.matches("\\d+") || !Numbers.looksNumeric(cell)))
                .boxed();
    }

    /** The name of the current row's value, such as {@code beta[2]}. */
    String name(DrawRows row) {
        int skipped = variable.isEmpty() ? 1 : 0;
        String array = variable.isEmpty() ? row.label("the variable", nameColumns.get(0)) : variable;
        if (skipped == nameColumns.size()) {
            return array;
        }
        var subscripts = new StringJoiner(",", array + "[", "]").setEmptyValue(array);
        for (int i = skipped; i < nameColumns.size(); i++) {
            if (!row.isMissing(nameColumns.get(i))) {
                subscripts.add(row.label("the subscript", nameColumns.get(i)));
            }
        }
        return subscripts.toString();
    }
}
