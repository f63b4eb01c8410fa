package dev.conjugate.cli.text;

import dev.conjugate.cli.answer.Answer;
import dev.conjugate.cli.answer.Forgetting;
import dev.conjugate.cli.answer.Questions;
import dev.conjugate.cli.answer.Threshold;
import dev.conjugate.cli.input.DataRead;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Prediction;
import dev.conjugate.validation.row.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The result of {@code update} for one posterior. */
public record UpdateText(Screen screen) {
    /** Tables stop here; the JSON has every row. */
    static final int MOST_ROWS = 200;

    public void print(Answer answer, DataRead read, Optional<Forgetting> forgetting) {
        new Preamble(screen).print(answer.update(), read, forgetting);
        OptionalDouble evidence = answer.update().logEvidence();
        screen.label("Log evidence")
                .line(evidence.isPresent() ? Digits.plain(evidence.getAsDouble()) : "none, as the prior is improper");
        printParameters(answer);
        printOutcomes(answer);
        List<String> tests = tests(answer);
        if (!tests.isEmpty()) {
            screen.line();
            tests.forEach(screen::line);
        }
    }

    /** The heading of a column of intervals. */
    static String heading(Questions questions, String noun) {
        return Digits.percent(questions.level(), 15) + " " + noun;
    }

    /** Says how many rows a table left out, if any. */
    static void printOmitted(Screen screen, int rows, String noun) {
        if (rows > MOST_ROWS) {
            screen.line("and " + Digits.count(rows - MOST_ROWS, "more " + noun) + "; --json has them all");
        }
    }

    /** A sentence for each threshold. */
    static List<String> tests(Answer answer) {
        List<String> lines = new ArrayList<>();
        answer.parameters()
                .forEach(parameter -> parameter
                        .tests()
                        .forEach(test -> lines.add(sentence(parameter.marginal().name(), test))));
        answer.outcomes()
                .forEach(outcome -> outcome.tests()
                        .forEach(test ->
                                lines.add(sentence("next " + outcome.law().name(), test))));
        return lines;
    }

    /** The mean, sd and interval of an outcome. */
    static List<String> cells(Answer.Outcome outcome) {
        Prediction law = outcome.law();
        Interval interval = outcome.interval();
        Digits digits = Double.isFinite(law.standardDeviation())
                ? Digits.of(law.mean(), law.standardDeviation(), 4)
                : Digits.of(interval);
        String range = law instanceof Prediction.OfReal real
                ? Digits.of(Marginal.of(law.name(), real.law())).show(interval)
                : Digits.plain(interval.lower()) + " to " + Digits.plain(interval.upper());
        return List.of(digits.show(law.mean()), digits.show(law.standardDeviation()), range);
    }

    /** Such as {@code next row (trials=10)}. */
    static String nextRow(Model model, Row known) {
        String values = model.schema().knownFields().stream()
                .map(field -> field.name() + "="
                        + Digits.plain(known.number(model.fields().indexOf(field))))
                .collect(Collectors.joining(", "));
        return values.isEmpty() ? "next row" : "next row (" + values + ")";
    }

    private void printParameters(Answer answer) {
        Questions questions = answer.questions();
        var table = new TextTable(
                1,
                "parameter",
                "mean",
                "sd",
                "median",
                "mode",
                heading(questions, "interval"),
                heading(questions, "HDI"));
        answer.parameters().stream().limit(MOST_ROWS).forEach(parameter -> {
            Marginal marginal = parameter.marginal();
            Digits digits = Digits.of(marginal);
            var cells =
                    new ArrayList<>(List.of(marginal.name(), digits.show(marginal.mean()), digits.show(marginal.sd())));
            parameter
                    .location()
                    .ifPresent(location -> cells.addAll(List.of(
                            digits.show(location.median()),
                            digits.show(location.mode().orElse(Double.NaN)),
                            digits.show(location.interval()),
                            location.highestDensity().stream()
                                    .map(digits::show)
                                    .collect(Collectors.joining(" and ")))));
            table.add(cells);
        });
        table.print(screen);
        printOmitted(screen, answer.parameters().size(), "parameter");
    }

    private void printOutcomes(Answer answer) {
        Model model = answer.update().model();
        Optional<Row> known = answer.questions().known();
        if (known.isEmpty()) {
            screen.line();
            screen.put(
                            Screen.Style.FAINT,
                            model.schema().knownFields().stream()
                                    .map(field -> field.name() + "=VALUE")
                                    .collect(Collectors.joining(",", "To predict the next row, give --predict ", "")))
                    .line();
            return;
        }
        var table =
                new TextTable(1, nextRow(model, known.get()), "mean", "sd", heading(answer.questions(), "interval"));
        answer.outcomes().stream()
                .limit(MOST_ROWS)
                .forEach(outcome ->
                        table.add(Stream.concat(Stream.of(outcome.law().name()), cells(outcome).stream())
                                .toList()));
        table.print(screen);
    }

    private static String sentence(String name, Threshold.Result result) {
        String value = Digits.significant(result.value(), 15);
        return switch (result.test()) {
            case ABOVE -> "P(" + name + " > " + value + ") = " + Digits.probability(result.answer());
            case BELOW -> "P(" + name + " < " + value + ") = " + Digits.probability(result.answer());
            case NULL -> {
                double log = Math.abs(result.answer());
                String factor = log < 700 || Double.isInfinite(log)
                        ? Digits.significant(Math.exp(log), 4)
                        : "exp(" + Digits.significant(log, 6) + ")";
                yield "Bayes factor: " + factor + " to 1 " + (result.answer() > 0 ? "against " : "for ") + name + " = "
                        + value;
            }
        };
    }
}
