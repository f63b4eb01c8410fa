package dev.conjugate.cli.description;

import dev.conjugate.cli.result.Answer;
import dev.conjugate.cli.result.GroupsResult;
import dev.conjugate.cli.result.Named;
import dev.conjugate.cli.result.Standings.Standing;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.validation.row.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;

/**
 * Describes the result of {@code update --by}.
 *
 * @param shown the best groups, as many as a table holds
 */
public record GroupsText(GroupsResult result, List<Standing> shown) {

    public static Description of(GroupsResult result) {
        var text = new GroupsText(result, result.groups().best(Section.MOST_ROWS));
        List<Section> findings = new ArrayList<>();
        result.rankedBy().ifPresent(parameter -> {
            findings.add(Section.ofHead(
                    "Ranking", text.ranking(parameter), result.groups().size(), "group"));
            // Predictions double the length, so they are shown only if asked for.
            text.shown
                    .get(0)
                    .answer()
                    .predictive()
                    .filter(next -> result.groups().questions().asksToPredict())
                    .map(text::outcomes)
                    .ifPresent(findings::add);
            List<Part.Fact> tests = text.shown.stream()
                    .flatMap(group -> UpdateText.tests(group.answer()).map(test -> new Part.Fact(group.name(), test)))
                    .toList();
            if (!tests.isEmpty()) {
                findings.add(new Section(UpdateText.TESTS, new Part.Facts(tests)));
            }
            if (!result.contrasts().isEmpty()) {
                List<List<Cell>> rows =
                        result.contrasts().stream().map(GroupsText::row).toList();
                findings.add(new Section(
                        "One group against the other",
                        new Part.Table(1, List.of(parameter, "median", text.interval()), rows)));
            }
        });
        return new Description(text.setting(), findings, Optional.empty());
    }

    private List<Part.Fact> setting() {
        List<Part.Fact> facts =
                SettingText.of(result.setting(), result.history().discount(), result.prior());
        if (result.continued() > 0) {
            long idle = result.groups().updates().stream()
                    .filter(update -> update.rows() == 0)
                    .count();
            facts.add(new Part.Fact(
                    "",
                    "for new groups; " + result.continued() + " started from a saved posterior"
                            + (idle > 0 ? ", and " + idle + " of them had no rows" : "")));
        }
        String best = (result.lowerIsBetter() ? "lowest " : "highest ")
                + result.rankedBy().orElse("");
        facts.add(new Part.Fact(
                "Groups",
                switch (result.groups().size()) {
                    case 0 -> "none can be ranked yet";
                    case 1 -> "1 group, with no other to rank it against";
                    default -> Digits.count(result.groups().size(), "group") + ", of which the " + best + " is best";
                }));
        List<GroupsResult.Waiting> waiting = result.waiting();
        if (!waiting.isEmpty()) {
            facts.add(new Part.Fact(
                    "Not ranked", Wording.list(waiting.stream().map(Named::name).toList())));
            facts.add(new Part.Fact(
                    "", "in " + waiting.get(0).name() + ", " + waiting.get(0).reason()));
        }
        return facts;
    }

    private Part.Table ranking(String parameter) {
        List<String> headings =
                List.of("group", "posterior", "mean " + parameter, "sd", interval(), "P(best)", "expected loss");
        // A lone group is best by default, which says nothing about it.
        return new Part.Table(
                2,
                shown.size() > 1 ? headings : headings.subList(0, 5),
                shown.stream().map(this::row).toList());
    }

    private List<Cell> row(Standing group) {
        Answer.Summarised first = group.answer().parameters().get(0);
        Digits digits = Digits.of(first.marginal());
        List<Cell> row = Cell.row(
                group.name(),
                SettingText.describe(group.answer().update().posterior()),
                digits.show(first.mean()),
                digits.show(first.sd()),
                digits.show(first.location().orElseThrow().interval()));
        if (shown.size() > 1) {
            double chance = group.probabilityBest();
            row.add(new Cell(Digits.probability(chance), Optional.empty(), OptionalDouble.of(chance)));
            row.add(Cell.of(digits.positive(true).show(group.expectedLoss())));
        }
        return row;
    }

    private Section outcomes(Answer.Predictive next) {
        List<List<Cell>> rows = new ArrayList<>();
        for (Standing group : shown) {
            group.answer().outcomes().stream().map(UpdateText::row).forEach(row -> {
                row.add(0, Cell.of(group.name()));
                rows.add(row);
            });
        }
        return new Section(
                UpdateText.NEXT,
                new Part.Table(2, List.of("group", UpdateText.heading(next), "mean", "sd", interval()), rows));
    }

    private static List<Cell> row(GroupsResult.Gap gap) {
        Interval interval = gap.interval();
        // A ratio's interval may span many powers of ten, and then no one decimal place suits both ends.
        boolean isWide = interval.lower() >= 0 && interval.upper() > 100 * interval.lower();
        DoubleFunction<String> show = isWide ? value -> Digits.significant(value, 3) : Digits.of(interval)::show;
        return Cell.row(
                String.join(gap.name().equals("ratio") ? " / " : " - ", gap.of()),
                show.apply(gap.median()),
                show.apply(interval.lower()) + " to " + show.apply(interval.upper()));
    }

    private String interval() {
        return Digits.level(result.level()) + " interval";
    }
}
