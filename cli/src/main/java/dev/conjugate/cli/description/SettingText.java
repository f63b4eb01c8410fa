package dev.conjugate.cli.description;

import dev.conjugate.cli.input.DataRead;
import dev.conjugate.cli.result.Setting;
import dev.conjugate.cli.result.Subject;
import dev.conjugate.cli.series.History;
import dev.conjugate.core.model.Mixture;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Schema;
import dev.conjugate.validation.catalogue.Update;
import dev.conjugate.validation.named.NamedProblem;
import dev.conjugate.validation.row.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The facts that open a description: the model, what was read, the prior and the posterior. */
final class SettingText {
    private static final int MOST_VALUES = 12;

    private SettingText() {}

    static List<Part.Fact> of(Subject subject) {
        if (subject instanceof Subject.OfModel model) {
            return of(model.setting(), Optional.empty(), model.exact());
        }
        NamedProblem problem = ((Subject.OfProblem) subject).entry();
        List<Part.Fact> facts = new ArrayList<>();
        facts.add(new Part.Fact("Problem", problem.name() + ": " + problem.description()));
        problem.credit().ifPresent(credit -> facts.add(new Part.Fact("From", credit)));
        return facts;
    }

    /** A list that more facts may be added to. */
    static List<Part.Fact> of(Setting setting, Optional<History.Discount> discount, Update update) {
        List<Part.Fact> facts = of(setting, discount, update.prior());
        // With an unknown scale, the posterior has no hyperparameters of its own.
        if (!setting.model().hasScalePrior()) {
            facts.add(new Part.Fact("Posterior", describe(update.posterior())));
        }
        return facts;
    }

    static List<Part.Fact> of(Setting setting, Optional<History.Discount> discount, Belief prior) {
        DataRead read = setting.read();
        String source = read.file()
                .map(file -> " from " + file.name())
                .orElse(
                        read.files().isEmpty()
                                ? ""
                                : " from " + Digits.count(read.files().size(), "file"));
        String totals = read.totals().isEmpty()
                ? ""
                : (read.rows() == 1 ? ": " : ", with totals ") + pairs(read.totals(), Digits::plain);
        List<Part.Fact> facts = new ArrayList<>();
        facts.add(new Part.Fact(
                "Model",
                setting.model().name() + ": " + setting.model().description()
                        + (setting.model().design().hasIntercept() ? "" : ", no intercept")));
        facts.add(new Part.Fact(
                "Data", read.rows() == 0 ? "no rows" + source : Digits.count(read.rows(), "row") + source + totals));
        read.file().ifPresent(file -> facts.addAll(of(file)));
        for (DataRead.FileRows each : read.files()) {
            facts.add(new Part.Fact(
                    "File",
                    Digits.count(each.rows(), "row") + " from " + each.file().name()));
            facts.addAll(of(each.file()));
        }
        facts.add(new Part.Fact("Set", pairs(read.constants(), value -> value)));
        facts.add(new Part.Fact("Defaults", pairs(read.defaults(), Digits::plain)));
        discount.ifPresent(
                faded -> facts.add(new Part.Fact("Discount", Digits.plain(faded.keep()) + ", " + faded.note())));
        facts.add(new Part.Fact("Prior", prior.origin() == Belief.Origin.REFERENCE ? "reference" : describe(prior)));
        setting.model()
                .design()
                .scalePrior()
                .ifPresent(scale -> facts.add(new Part.Fact("Scale prior", scale.toString())));
        facts.removeIf(fact -> fact.value().text().isEmpty());
        return facts;
    }

    /** The hyperparameters in the form that {@code --prior} takes; matrices by their size. */
    static String describe(Belief belief) {
        if (belief.conjugate() instanceof Mixture<?, ?> mixture) {
            List<Belief> components = belief.components();
            double[] logWeights = mixture.logWeights();
            return IntStream.range(0, logWeights.length)
                    .mapToObj(k -> weight(logWeights[k]) + " of (" + describe(components.get(k)) + ")")
                    .collect(Collectors.joining(" + "));
        }
        Map<String, Object> values = belief.hyperparameters().asMap();
        boolean holdsData = belief.model().hasScalePrior() && values.values().removeIf(Map.class::isInstance);
        if (belief.model().schema().columns() != Schema.Columns.FIXED) {
            values.keySet().retainAll(belief.model().hyperparameters());
        }
        return pairs(values, value -> {
                    if (value instanceof double[][] matrix) {
                        return "[" + matrix.length + " by " + matrix.length + "]";
                    }
                    return value instanceof double[] vector
                            ? "[" + shortened(Arrays.stream(vector).mapToObj(Digits::plain), vector.length) + "]"
                            : Digits.plain((Double) value);
                })
                + (holdsData ? ", and the rows so far" : "");
    }

    private static String weight(double log) {
        return log > -700 ? Digits.significant(Math.exp(log), 4) : "exp(" + Digits.significant(log, 6) + ")";
    }

    private static List<Part.Fact> of(DataRead.FileRead file) {
        return List.of(
                new Part.Fact("Columns", pairs(file.columns(), header -> header)),
                new Part.Fact("Assumed", String.join("; ", file.assumptions())),
                new Part.Fact("Not used", unused(file)),
                new Part.Fact("Skipped", ifAny(file.skippedRows(), "row", " with a missing cell")));
    }

    private static String unused(DataRead.FileRead file) {
        List<String> columns = file.unusedColumns();
        return Stream.of(
                        columns.isEmpty() ? "" : (columns.size() == 1 ? "column " : "columns ") + Wording.list(columns),
                        ifAny(file.titleLines().size(), "line", " above the header"),
                        ifAny(file.blankRows(), "blank row", ""))
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("; "));
    }

    private static String ifAny(long count, String noun, String rest) {
        return count == 0 ? "" : Digits.count(count, noun) + rest;
    }

    private static <T> String pairs(Map<String, T> values, Function<T, String> show) {
        return shortened(
                values.entrySet().stream().map(pair -> pair.getKey() + "=" + show.apply(pair.getValue())),
                values.size());
    }

    private static String shortened(Stream<String> items, int size) {
        return items.limit(MOST_VALUES).collect(Collectors.joining(", "))
                + (size > MOST_VALUES ? " and " + (size - MOST_VALUES) + " more" : "");
    }
}
