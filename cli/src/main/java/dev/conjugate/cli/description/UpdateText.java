package dev.conjugate.cli.description;

import dev.conjugate.cli.result.Answer;
import dev.conjugate.cli.result.Threshold;
import dev.conjugate.cli.result.UpdateResult;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Prediction;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.Kind;
import dev.conjugate.validation.row.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Describes the result of {@code update} for one posterior. */
public final class UpdateText {
    static final String TESTS = "Probabilities and Bayes factors";
    static final String NEXT = "The next observation";

    private UpdateText() {}

    public static Description of(UpdateResult result) {
        Answer answer = result.answer();
        List<Part.Fact> setting =
                SettingText.of(result.setting(), result.history().discount(), answer.update());
        OptionalDouble evidence = answer.update().logEvidence();
        setting.add(new Part.Fact(
                "Log evidence",
                evidence.isPresent() ? Digits.plain(evidence.getAsDouble()) : "none, as the prior is improper"));
        String level = Digits.level(result.level());
        boolean hasRaw = answer.parameters().stream()
                .limit(Section.MOST_ROWS)
                .anyMatch(parameter -> parameter.raw().isPresent());
        List<String> headings = new ArrayList<>(
                List.of("parameter", "mean", "sd", "median", "mode", level + " interval", level + " HDI"));
        if (hasRaw) {
            headings.add(1, "raw");
        }
        var parameters = new Part.Table(
                1,
                headings,
                Stream.concat(
                                answer.parameters().stream().limit(Section.MOST_ROWS),
                                answer.newGroup().map(Answer.NewGroup::parameter).stream())
                        .map(parameter -> row(parameter, hasRaw))
                        .toList());
        List<Section> findings = List.of(
                Section.ofHead("Posterior", parameters, answer.parameters().size(), "parameter"),
                new Section(
                        "A new group",
                        answer.newGroup().<Part>map(UpdateText::nearestPrior).stream()
                                .toList()),
                answer.predictive()
                        .map(next -> outcomes(next, level))
                        .orElseGet(() -> howToPredict(result.setting().model())),
                new Section(TESTS, tests(answer).<Part>map(Part.Text::new).toList()));
        return new Description(setting, findings, Optional.empty());
    }

    /** A sentence for each threshold. */
    public static Stream<String> tests(Answer answer) {
        return Stream.concat(
                answer.tested().flatMap(parameter -> sentences(parameter.name(), parameter.tests())),
                answer.outcomes().stream().flatMap(outcome -> sentences("next " + outcome.name(), outcome.tests())));
    }

    /** The name, mean, sd and interval of an outcome. */
    static List<Cell> row(Answer.Forecast outcome) {
        Interval interval = outcome.interval();
        Digits digits =
                Double.isFinite(outcome.sd()) ? Digits.of(outcome.mean(), outcome.sd(), 4) : Digits.of(interval);
        String range = outcome.law() instanceof Prediction.OfReal real
                ? Digits.of(Marginal.of(outcome.name(), real.law())).show(interval)
                : Digits.plain(interval.lower()) + " to " + Digits.plain(interval.upper());
        return Cell.row(outcome.name(), digits.show(outcome.mean()), digits.show(outcome.sd()), range);
    }

    /** Such as {@code next row (trials=10)}. */
    static String heading(Answer.Predictive next) {
        String values = next.model().schema().knownFields().stream()
                .map(field -> known(field, next.known()))
                .collect(Collectors.joining(", "));
        return values.isEmpty() ? "next row" : "next row (" + values + ")";
    }

    private static String known(Field field, Row row) {
        // By name, since the first comparison of two records costs a small update 7 ms.
        int index = Field.names(row.fields()).indexOf(field.name());
        if (field.kind() != Kind.LABEL) {
            return field.name() + "=" + Digits.plain(row.number(index));
        }
        return row.label(index).isEmpty() ? "a new " + field.name() : field.name() + "=" + row.label(index);
    }

    private static Part.Text nearestPrior(Answer.NewGroup group) {
        Belief prior = group.prior();
        return new Part.Text(
                prior == null
                        ? "No conjugate prior is near a new group's, as its tails are too heavy."
                        : "The conjugate prior nearest to a new group's: " + group.model() + " --prior "
                                + SettingText.describe(prior).replace(" ", ""));
    }

    private static List<Cell> row(Answer.Summarised parameter, boolean hasRaw) {
        Digits digits = Digits.of(parameter.marginal());
        List<Cell> row = Cell.row(parameter.name(), digits.show(parameter.mean()), digits.show(parameter.sd()));
        parameter
                .location()
                .ifPresent(location -> row.addAll(Cell.row(
                        digits.show(location.median()),
                        digits.show(location.mode().orElse(Double.NaN)),
                        digits.show(location.interval()),
                        digits.show(location.hdi()))));
        if (hasRaw) {
            row.add(1, Cell.of(parameter.raw().map(digits::show).orElse("")));
        }
        return row;
    }

    private static Section outcomes(Answer.Predictive next, String level) {
        List<List<Cell>> rows = next.outcomes().stream()
                .limit(Section.MOST_ROWS)
                .map(UpdateText::row)
                .toList();
        var table = new Part.Table(1, List.of(heading(next), "mean", "sd", level + " interval"), rows);
        return Section.ofHead(NEXT, table, next.outcomes().size(), "outcome");
    }

    private static Section howToPredict(Model model) {
        String fields = String.join(
                        "=VALUE,",
                        Field.names(model.schema().knownFields().stream()
                                .filter(field -> field.kind() != Kind.LABEL)
                                .toList()))
                + "=VALUE";
        return new Section(NEXT, new Part.Text("To predict the next row, give --predict " + fields));
    }

    private static Stream<String> sentences(String name, List<Threshold.Tested> tests) {
        return tests.stream().map(tested -> {
            String value = Digits.significant(tested.value(), 15);
            return switch (tested.test()) {
                case ABOVE -> "P(" + name + " > " + value + ") = " + Digits.probability(tested.answer());
                case BELOW -> "P(" + name + " < " + value + ") = " + Digits.probability(tested.answer());
                case NULL -> "Bayes factor: " + odds(tested.answer()) + " " + name + " = " + value;
            };
        });
    }

    private static String odds(double logAgainst) {
        double log = Math.abs(logAgainst);
        boolean overflows = log >= 700 && Double.isFinite(log);
        return (overflows ? "exp(" + Digits.significant(log, 6) + ")" : Digits.significant(Math.exp(log), 4))
                + (logAgainst > 0 ? " to 1 against" : " to 1 for");
    }
}
