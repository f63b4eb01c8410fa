package dev.conjugate.cli.report;

import dev.conjugate.cli.description.Cell;
import dev.conjugate.cli.description.Digits;
import dev.conjugate.cli.description.GroupsText;
import dev.conjugate.cli.description.LiftText;
import dev.conjugate.cli.description.Part;
import dev.conjugate.cli.description.Section;
import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Gallery;
import dev.conjugate.cli.report.page.Page;
import dev.conjugate.cli.report.plot.ForestPlot;
import dev.conjugate.cli.report.plot.LiftPlot;
import dev.conjugate.cli.report.plot.OverlayPlot;
import dev.conjugate.cli.report.plot.Quantity;
import dev.conjugate.cli.result.GroupsResult;
import dev.conjugate.cli.result.Shortlist;
import dev.conjugate.cli.series.GroupedRows;
import dev.conjugate.validation.row.Wording;
import java.util.ArrayList;
import java.util.List;

/** The page that ranks groups by the model's first parameter. It leads with their lifts, if they have a baseline. */
public final class GroupsPage {
    private static final double VERY_LIKELY = 0.95;
    private static final int MOST_SENTENCES = 6;

    private GroupsPage() {}

    public static Page of(GroupsResult result) {
        Shortlist tabled = Shortlist.of(result, Section.MOST_ROWS);
        Shortlist shortlist = tabled.first(UpdatePage.MOST_INTERVALS);
        var lifts = new LiftText(result, shortlist.compared());
        List<String> lines = new ArrayList<>(lifts.compared().stream()
                .limit(MOST_SENTENCES)
                .map(lifts::sentence)
                .toList());
        String verdict = verdict(result, shortlist.entries());
        // A lift heads the page only if the user chose what it is measured from.
        if (lines.isEmpty()
                || result.experiment().control().isEmpty()
                || result.undivided().isEmpty()) {
            lines.add(0, verdict);
        } else {
            lines.add(verdict + ".");
        }
        lines.addAll(reasons(result, shortlist.entries()));

        Section against = new LiftText(result, tabled.compared()).section();
        List<Part> lead = new ArrayList<>();
        if (!lifts.compared().isEmpty()) {
            lead.add(new Gallery(List.of(LiftPlot.of(result, lifts.compared()))));
        }
        lead.addAll(against.parts());
        List<Section> before = new ArrayList<>(List.of(new Section(against.title(), lead)));
        result.rankedBy()
                .ifPresent(parameter -> before.add(
                        new Section(parameter + " by group", plots(result, parameter, shortlist.entries()))));
        return Page.of(
                "update · " + result.setting().model().name(),
                Cell.of(lines.get(0)),
                lines.subList(1, lines.size()),
                before,
                GroupsText.withoutLifts(result, tabled),
                List.of());
    }

    private static String verdict(GroupsResult result, List<Shortlist.Entry> best) {
        if (best.isEmpty()) {
            return "No group can be ranked yet";
        }
        if (result.history().within().isPresent()) {
            return result.experiment()
                            .control()
                            .map(control -> "Lift over " + control)
                            .orElse("The groups") + " within each "
                    + result.history().within().get();
        }
        String leader = "Group " + best.get(0).title();
        if (best.size() == 1) {
            return leader + " has no other group to be ranked against";
        }
        return best.get(0).group().probabilityBest() >= VERY_LIKELY
                ? leader + " is very likely the best"
                        + (result.notRanked().isEmpty() ? "" : " of those that can be ranked")
                : "The data do not settle which group is best";
    }

    private static List<String> reasons(GroupsResult result, List<Shortlist.Entry> best) {
        List<String> reasons = new ArrayList<>();
        if (best.size() > 1 && result.undivided().isPresent()) {
            reasons.add("The probability of the " + (result.experiment().lowerIsBetter() ? "lowest " : "highest ")
                    + result.rankedBy().orElseThrow() + " is " + chance(best.get(0)) + ", and " + chance(best.get(1))
                    + ".");
            reasons.add("A group's expected loss is how far, on average, it falls short of whichever is best.");
        }
        if (!result.notRanked().isEmpty()) {
            reasons.add("Too few data to rank: " + Wording.list(result.notRanked()) + ".");
        }
        result.caution().ifPresent(caution -> reasons.add("Caution: " + caution + "."));
        return reasons;
    }

    private static String chance(Shortlist.Entry entry) {
        return Digits.probability(entry.group().probabilityBest()) + " for group " + entry.title();
    }

    private static List<Part> plots(GroupsResult result, String parameter, List<Shortlist.Entry> best) {
        List<Quantity> rows = best.stream()
                .map(entry -> Quantity.of(
                        entry.title(),
                        GroupedRows.rankedLaw(entry.group().answer().update())))
                .toList();
        List<Figure> forest = List.of(ForestPlot.of("In the order of the ranking", parameter, rows, result.level()));
        List<Part> parts = UpdatePage.gallery(forest, rows.size(), result.size(), "group");
        OverlayPlot.of(parameter, rows).ifPresent(overlay -> parts.add(0, new Gallery(List.of(overlay))));
        return parts;
    }
}
