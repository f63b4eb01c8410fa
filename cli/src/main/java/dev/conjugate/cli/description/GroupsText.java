package dev.conjugate.cli.description;

import dev.conjugate.cli.result.Answer;
import dev.conjugate.cli.result.GroupsResult;
import dev.conjugate.cli.result.Shortlist;
import dev.conjugate.cli.result.Standings.Standing;
import dev.conjugate.validation.row.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Describes the result of {@code update --by}.
 *
 * @param shown the best groups, as many as a table holds
 */
public record GroupsText(GroupsResult result, List<Shortlist.Entry> shown) {

    public static Description of(GroupsResult result) {
        Shortlist shortlist = Shortlist.of(result, Section.MOST_ROWS);
        Description ranking = withoutLifts(result, shortlist);
        List<Section> findings = new ArrayList<>(ranking.findings());
        findings.add(new LiftText(result, shortlist.compared()).section());
        return new Description(ranking.setting(), findings, Optional.empty());
    }

    /** All but the lifts, which a page puts first. */
    public static Description withoutLifts(GroupsResult result, Shortlist shortlist) {
        var text = new GroupsText(result, shortlist.entries());
        List<Section> findings = new ArrayList<>();
        result.rankedBy().ifPresent(parameter -> {
            findings.add(Section.ofHead("Ranking", text.ranking(parameter), result.size(), "group"));
            // Predictions double the length, so they are shown only if asked for.
            text.shown
                    .get(0)
                    .group()
                    .answer()
                    .predictive()
                    .filter(next ->
                            text.shown.get(0).stratum().groups().questions().asksToPredict())
                    .map(text::outcomes)
                    .ifPresent(findings::add);
            List<Part.Fact> tests = text.shown.stream()
                    .flatMap(entry ->
                            UpdateText.tests(entry.group().answer()).map(test -> new Part.Fact(entry.title(), test)))
                    .toList();
            if (!tests.isEmpty()) {
                findings.add(new Section(UpdateText.TESTS, new Part.Facts(tests)));
            }
        });
        return new Description(text.setting(), findings, Optional.empty());
    }

    private List<Part.Fact> setting() {
        List<Part.Fact> facts =
                SettingText.of(result.setting(), result.history().discount(), result.prior());
        if (result.continued() > 0) {
            long idle = result.allStrata().stream()
                    .flatMap(stratum -> stratum.groups().updates().stream())
                    .filter(update -> update.rows() == 0)
                    .count();
            facts.add(new Part.Fact(
                    "",
                    "for new groups; " + result.continued() + " started from a saved posterior"
                            + (idle > 0 ? ", and " + idle + " of them had no rows" : "")));
        }
        String best = (result.experiment().lowerIsBetter() ? "lowest " : "highest ")
                + result.rankedBy().orElse("");
        facts.add(new Part.Fact(
                "Groups",
                switch (result.size()) {
                    case 0 -> "none can be ranked yet";
                    case 1 -> "1 group, with no other to rank it against";
                    default ->
                        Digits.count(result.size(), "group") + ", of which the " + best + " is best"
                                + result.history()
                                        .within()
                                        .map(column -> " within each " + column)
                                        .orElse("");
                }));
        result.caution().ifPresent(caution -> {
            facts.add(new Part.Fact("Caution", caution));
            facts.add(new Part.Fact("", "a difference is of mu, and a ratio or lift is of the median, exp(mu)"));
        });
        List<String> notRanked = result.notRanked();
        result.allStrata().stream()
                .flatMap(stratum -> stratum.waiting().stream())
                .findFirst()
                .ifPresent(first -> {
                    facts.add(new Part.Fact("Not ranked", Wording.list(notRanked)));
                    facts.add(new Part.Fact("", "in " + notRanked.get(0) + ", " + first.reason()));
                });
        return facts;
    }

    private Part.Table ranking(String parameter) {
        List<String> headings =
                List.of("group", "posterior", "mean " + parameter, "sd", interval(), "P(best)", "expected loss");
        // A lone group is best by default, which says nothing about it.
        return new Part.Table(
                2,
                shown.stream().anyMatch(GroupsText::hasRivals) ? headings : headings.subList(0, 5),
                shown.stream().map(this::row).toList());
    }

    private static boolean hasRivals(Shortlist.Entry entry) {
        return entry.stratum().groups().size() > 1;
    }

    private List<Cell> row(Shortlist.Entry entry) {
        Standing group = entry.group();
        Answer.Summarised first = group.answer().parameters().get(0);
        Digits digits = Digits.of(first.marginal());
        List<Cell> row = Cell.row(
                entry.title(),
                SettingText.describe(group.answer().update().posterior()),
                digits.show(first.mean()),
                digits.show(first.sd()),
                digits.show(first.location().orElseThrow().interval()));
        if (hasRivals(entry)) {
            row.add(Cell.chance(group.probabilityBest()));
            row.add(Cell.of(digits.positive(true).show(group.expectedLoss())));
        }
        return row;
    }

    private Section outcomes(Answer.Predictive next) {
        List<List<Cell>> rows = new ArrayList<>();
        for (Shortlist.Entry entry : shown) {
            entry.group().answer().outcomes().stream().map(UpdateText::row).forEach(row -> {
                row.add(0, Cell.of(entry.title()));
                rows.add(row);
            });
        }
        return new Section(
                UpdateText.NEXT,
                new Part.Table(2, List.of("group", UpdateText.heading(next), "mean", "sd", interval()), rows));
    }

    private String interval() {
        return Digits.level(result.level()) + " interval";
    }
}
