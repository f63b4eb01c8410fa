package dev.conjugate.validation.cli.text;

import dev.conjugate.core.decision.Goal;
import dev.conjugate.validation.cli.answer.Answer;
import dev.conjugate.validation.cli.answer.Forgetting;
import dev.conjugate.validation.cli.answer.Groups;
import dev.conjugate.validation.cli.answer.Questions;
import dev.conjugate.validation.cli.answer.Waiting;
import dev.conjugate.validation.input.DataRead;
import dev.conjugate.validation.row.Row;
import dev.conjugate.validation.row.Wording;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;

/** The result of {@code update --by}: the groups from best to worst. */
public record GroupsText(Screen screen) {
    /** Adds a table of predictions only if {@code predicts}, as it doubles the length. */
    public void print(
            Groups groups, Questions questions, DataRead read, Optional<Forgetting> forgetting, boolean predicts) {
        Map<Integer, Answer> shown = new LinkedHashMap<>();
        groups.order().stream()
                .limit(UpdateText.MOST_ROWS)
                .forEach(group ->
                        shown.put(group, questions.answer(groups.updates().get(group))));
        new Preamble(screen).print(groups.prior(), read, forgetting);
        if (groups.saved() > 0) {
            long absent = groups.updates().stream()
                    .filter(update -> update.rows() == 0)
                    .count();
            screen.label("")
                    .line("for new groups; " + groups.saved() + " started from a saved posterior"
                            + (absent > 0 ? ", and " + absent + " of them had no rows" : ""));
        }
        screen.label("Groups")
                .line(Digits.count(groups.size(), "group") + ", of which the "
                        + (groups.goal() == Goal.HIGHEST ? "highest " : "lowest ") + groups.parameter() + " is best");
        printWaiting(groups.waiting());
        printRanking(groups, questions, shown);
        if (predicts) {
            questions.known().ifPresent(known -> printOutcomes(groups, questions, known, shown));
        }
        if (!questions.thresholds().isEmpty()) {
            screen.line();
            shown.forEach((group, answer) -> UpdateText.tests(answer)
                    .forEach(test -> screen.label(groups.labels().get(group)).line(test)));
        }
        printContrasts(groups, questions);
    }

    private void printWaiting(List<Waiting> waiting) {
        if (!waiting.isEmpty()) {
            screen.label("Not ranked")
                    .line(Wording.list(waiting.stream().map(Waiting::label).toList()));
            screen.label("")
                    .line("in " + waiting.get(0).label() + ", " + waiting.get(0).reason());
        }
    }

    private void printRanking(Groups groups, Questions questions, Map<Integer, Answer> shown) {
        var table = new TextTable(
                2,
                "group",
                "posterior",
                "mean " + groups.parameter(),
                "sd",
                UpdateText.heading(questions, "interval"),
                "P(best)",
                "expected loss");
        shown.forEach((group, answer) -> {
            Answer.Parameter first = answer.parameters().get(0);
            Digits digits = Digits.of(first.marginal());
            table.add(
                    groups.labels().get(group),
                    Preamble.describe(answer.update().posterior()),
                    digits.show(first.marginal().mean()),
                    digits.show(first.marginal().sd()),
                    digits.show(first.location().orElseThrow().interval()),
                    Digits.probability(groups.ranking().probabilityBest(group)),
                    new Digits(digits.place(), digits.most(), true)
                            .show(groups.ranking().expectedLoss(group)));
        });
        table.print(screen);
        UpdateText.printOmitted(screen, groups.size(), "group");
    }

    private void printOutcomes(Groups groups, Questions questions, Row known, Map<Integer, Answer> shown) {
        var table = new TextTable(
                2,
                "group",
                UpdateText.nextRow(groups.prior().belief().model(), known),
                "mean",
                "sd",
                UpdateText.heading(questions, "interval"));
        shown.forEach((group, answer) -> answer.outcomes()
                .forEach(outcome -> table.add(Stream.concat(
                                Stream.of(
                                        groups.labels().get(group),
                                        outcome.law().name()),
                                UpdateText.cells(outcome).stream())
                        .toList())));
        table.print(screen);
    }

    private void printContrasts(Groups groups, Questions questions) {
        if (groups.contrasts().isEmpty()) {
            return;
        }
        var table = new TextTable(1, groups.parameter(), "median", UpdateText.heading(questions, "interval"));
        for (Groups.Gap gap : groups.contrasts()) {
            Digits digits = Digits.of(gap.interval());
            // A ratio's interval may span many powers of ten, and then no one decimal place suits both ends.
            boolean isWide = gap.interval().lower() >= 0
                    && gap.interval().upper() > 100 * gap.interval().lower();
            DoubleFunction<String> show = isWide ? value -> Digits.significant(value, 3) : digits::show;
            table.add(
                    gap.formula(),
                    show.apply(gap.median()),
                    show.apply(gap.interval().lower()) + " to "
                            + show.apply(gap.interval().upper()));
        }
        table.print(screen);
    }
}
