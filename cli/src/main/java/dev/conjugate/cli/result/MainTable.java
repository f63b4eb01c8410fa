package dev.conjugate.cli.result;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The main table of a result in full: a row for each parameter, or for each group. NaN stands for no value. */
public record MainTable(List<String> labelHeadings, List<String> numberHeadings, List<Entry> rows) {

    @SuppressWarnings("ArrayRecordComponent") // never compared
    public record Entry(List<String> labels, double[] numbers) {}

    private record Column<T>(String heading, Function<T, Optional<Double>> value) {
        static <T> Column<T> of(String heading, ToDoubleFunction<T> value) {
            return new Column<>(heading, row -> Optional.of(value.applyAsDouble(row)));
        }

        /** This column of a part that a row may lack. */
        <R> Column<R> in(Function<R, Optional<T>> part) {
            return new Column<>(heading, row -> part.apply(row).flatMap(value));
        }
    }

    public static MainTable of(UpdateResult result) {
        List<Column<Answer.Summarised>> columns = new ArrayList<>(summaries());
        if (result.answer().newGroup().isPresent()) {
            columns.add(0, new Column<>("raw", Answer.Summarised::raw));
        }
        List<Entry> rows = result.answer()
                .withNewGroup()
                .map(parameter -> new Entry(List.of(parameter.name()), numbers(columns, parameter)))
                .toList();
        return new MainTable(List.of("parameter"), headings(columns), rows);
    }

    public static MainTable of(GroupsResult result) {
        boolean hasBaseline = result.experiment().control().isPresent()
                || result.allStrata().stream()
                        .anyMatch(stratum -> stratum.groups().baseline().isPresent());
        List<Column<Standings.Standing>> columns =
                standings(hasBaseline, result.experiment().lift().isPresent());
        int firstLabel = result.history().within().isPresent() ? 0 : 1;
        int endOfLabels = hasBaseline ? 4 : 3;
        String parameter = result.rankedBy().orElse("");
        List<Entry> rows = new ArrayList<>();
        for (Stratum stratum : result.allStrata()) {
            String control = stratum.groups().baseline().map(Baseline::label).orElse("");
            Function<String, List<String>> labels =
                    group -> List.of(stratum.name(), group, parameter, control).subList(firstLabel, endOfLabels);
            stratum.groups()
                    .forEachBatch(
                            batch -> batch.stream()
                                    .map(group -> new Entry(labels.apply(group.name()), numbers(columns, group)))
                                    .toList(),
                            rows::addAll);
            for (GroupsResult.Waiting group : stratum.waiting()) {
                double[] numbers = new double[columns.size()];
                Arrays.setAll(numbers, column -> column == 0 ? (double) group.rows() : Double.NaN);
                rows.add(new Entry(labels.apply(group.name()), numbers));
            }
        }
        return new MainTable(
                List.of("stratum", "group", "parameter", "control").subList(firstLabel, endOfLabels),
                headings(columns),
                rows);
    }

    private static List<Column<Answer.Summarised>> summaries() {
        List<Column<Answer.Summarised>> columns = new ArrayList<>(
                List.of(Column.of("mean", Answer.Summarised::mean), Column.of("sd", Answer.Summarised::sd)));
        Stream.<Column<Answer.Location>>of(
                        Column.of("median", Answer.Location::median),
                        Column.of("mode", location -> location.mode().orElse(Double.NaN)),
                        Column.of("lower", location -> location.interval().lower()),
                        Column.of("upper", location -> location.interval().upper()))
                .forEach(column -> columns.add(column.in(Answer.Summarised::location)));
        return columns;
    }

    private static List<Column<Standings.Standing>> standings(boolean hasBaseline, boolean hasLift) {
        List<Column<Standings.Standing>> columns = new ArrayList<>();
        columns.add(Column.of("rows", group -> (double) group.answer().update().rows()));
        summaries()
                .forEach(column -> columns.add(column.in(
                        group -> Optional.of(group.answer().parameters().get(0)))));
        columns.add(Column.of("probabilityBest", Standings.Standing::probabilityBest));
        columns.add(Column.of("expectedLoss", Standings.Standing::expectedLoss));
        if (hasBaseline) {
            comparisons(hasLift).forEach(column -> columns.add(column.in(Standings.Standing::versusBaseline)));
        }
        return columns;
    }

    private static List<Column<Versus>> comparisons(boolean hasLift) {
        List<Column<Versus>> columns = new ArrayList<>();
        columns.add(Column.of("probabilityBetter", Versus::probabilityBetter));
        if (hasLift) {
            columns.add(new Column<>("probabilityLift", Versus::probabilityLift));
        }
        extent("difference").forEach(column -> columns.add(column.in(versus -> Optional.of(versus.difference()))));
        extent("ratio").forEach(column -> columns.add(column.in(Versus::ratio)));
        return columns;
    }

    private static List<Column<Versus.Extent>> extent(String name) {
        return List.of(
                Column.of(name + "Median", Versus.Extent::median),
                Column.of(name + "Lower", extent -> extent.interval().lower()),
                Column.of(name + "Upper", extent -> extent.interval().upper()));
    }

    private static <T> List<String> headings(List<Column<T>> columns) {
        return columns.stream().map(Column::heading).toList();
    }

    private static <T> double[] numbers(List<Column<T>> columns, T row) {
        double[] numbers = new double[columns.size()];
        Arrays.setAll(numbers, column -> columns.get(column).value.apply(row).orElse(Double.NaN));
        return numbers;
    }
}
