package dev.conjugate.cli.report;

import dev.conjugate.cli.report.page.Cell;
import dev.conjugate.cli.report.page.Page;
import dev.conjugate.cli.report.page.Part;
import dev.conjugate.cli.report.page.Section;
import dev.conjugate.cli.report.plot.Digits;
import dev.conjugate.cli.report.plot.ForestPlot;
import dev.conjugate.cli.report.plot.OverlayPlot;
import dev.conjugate.cli.report.plot.Quantity;
import dev.conjugate.core.decision.Goal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The page that ranks groups by the model's first parameter. */
record GroupsPage(List<Group> groups, double level, Goal goal) {
    private static final double VERY_LIKELY = 0.95;

    Page page() {
        if (groups.isEmpty()) {
            throw new IllegalArgumentException("there are no groups to report");
        }
        List<Group> ranked = groups.stream()
                .sorted(Comparator.comparingDouble(Group::probabilityBest)
                        .reversed()
                        .thenComparingDouble(Group::expectedLoss))
                .toList();
        Group leader = ranked.get(0);
        String parameter = first(leader).name();
        String best = goal == Goal.HIGHEST ? "highest" : "lowest";
        List<String> reasons = new ArrayList<>();
        reasons.add("Group " + leader.label() + " has the " + best + " " + parameter + " with probability "
                + Digits.chance(leader.probabilityBest()) + ". Choosing it has an expected loss of "
                + Digits.of(leader.expectedLoss()) + ", in the units of " + parameter + ".");
        ranked.stream()
                .skip(1)
                .findFirst()
                .ifPresent(second -> reasons.add("Next comes group " + second.label() + ", with "
                        + Digits.chance(second.probabilityBest()) + "."));

        List<Quantity> rows = Lists.head(ranked, Lists.MOST_ROWS).stream()
                .map(group -> first(group).named(group.label()))
                .toList();
        List<Part> forest = new ArrayList<>(
                Lists.noteOfCut(rows.size(), groups.size(), "groups").toList());
        OverlayPlot.of(parameter, rows).ifPresent(overlay -> forest.add(new Part.Gallery(List.of(overlay))));
        forest.add(new Part.Gallery(List.of(ForestPlot.of("In the order of the ranking", parameter, rows, level))));
        List<Part> ranking = new ArrayList<>(Lists.table(
                List.of(
                        "Group",
                        "Probability of being best",
                        "Expected loss",
                        "Mean",
                        Digits.percent(level) + " interval"),
                ranked,
                "groups",
                this::row));
        ranking.add(
                new Part.Text("The expected loss is how far, on average, a group falls short of whichever is best."));
        return new Page(
                "conjugate update · " + leader.posterior().model().name(),
                Optional.empty(),
                leader.probabilityBest() >= VERY_LIKELY
                        ? "Group " + leader.label() + " is very likely the best"
                        : "The data do not settle which group is best",
                reasons,
                List.of(new Section(parameter + " by group", forest), new Section("Ranking", ranking)));
    }

    private List<Cell> row(Group group) {
        Quantity law = first(group);
        return List.of(
                Cell.of(group.label()),
                Cell.withBar(Digits.chance(group.probabilityBest()), group.probabilityBest()),
                Cell.of(Digits.of(group.expectedLoss())),
                Cell.of(law.show(law.mean())),
                Cell.of(law.show(law.interval(level))));
    }

    private static Quantity first(Group group) {
        return Quantity.of(group.posterior().conjugate().marginals().get(0)).orElseThrow();
    }
}
