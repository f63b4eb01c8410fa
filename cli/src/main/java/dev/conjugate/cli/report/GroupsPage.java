package dev.conjugate.cli.report;

import dev.conjugate.cli.description.Cell;
import dev.conjugate.cli.description.Digits;
import dev.conjugate.cli.description.GroupsText;
import dev.conjugate.cli.description.Part;
import dev.conjugate.cli.description.Section;
import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Gallery;
import dev.conjugate.cli.report.page.Page;
import dev.conjugate.cli.report.plot.ForestPlot;
import dev.conjugate.cli.report.plot.OverlayPlot;
import dev.conjugate.cli.report.plot.Quantity;
import dev.conjugate.cli.result.GroupsResult;
import dev.conjugate.cli.result.Named;
import dev.conjugate.cli.result.Standings.Standing;
import dev.conjugate.validation.row.Wording;
import java.util.ArrayList;
import java.util.List;

/** The page that ranks groups by the model's first parameter. */
public final class GroupsPage {
    private static final double VERY_LIKELY = 0.95;

    private GroupsPage() {}

    public static Page of(GroupsResult result) {
        List<Standing> best = result.groups().best(UpdatePage.MOST_INTERVALS);
        List<Section> plots = result.rankedBy().stream()
                .map(parameter -> new Section(parameter + " by group", plots(result, parameter, best)))
                .toList();
        return Page.of(
                "update · " + result.setting().model().name(),
                Cell.of(headline(best, result.waiting().isEmpty())),
                reasons(result, best),
                plots,
                GroupsText.of(result),
                List.of());
    }

    private static String headline(List<Standing> best, boolean areAllRanked) {
        if (best.isEmpty()) {
            return "No group can be ranked yet";
        }
        String leader = "Group " + best.get(0).name();
        if (best.size() == 1) {
            return leader + " has no other group to be ranked against";
        }
        return best.get(0).probabilityBest() >= VERY_LIKELY
                ? leader + " is very likely the best" + (areAllRanked ? "" : " of those that can be ranked")
                : "The data do not settle which group is best";
    }

    private static List<String> reasons(GroupsResult result, List<Standing> best) {
        List<String> reasons = new ArrayList<>();
        if (best.size() > 1) {
            reasons.add("The probability of the " + (result.lowerIsBetter() ? "lowest " : "highest ")
                    + result.rankedBy().orElseThrow() + " is " + chance(best.get(0)) + ", and " + chance(best.get(1))
                    + ".");
            reasons.add("A group's expected loss is how far, on average, it falls short of whichever is best.");
        }
        if (!result.waiting().isEmpty()) {
            reasons.add("Too few data to rank: "
                    + Wording.list(result.waiting().stream().map(Named::name).toList()) + ".");
        }
        return reasons;
    }

    private static String chance(Standing group) {
        return Digits.probability(group.probabilityBest()) + " for group " + group.name();
    }

    private static List<Part> plots(GroupsResult result, String parameter, List<Standing> best) {
        List<Quantity> rows = best.stream()
                .map(group -> Quantity.of(
                        group.name(),
                        group.answer().parameters().get(0).marginal().law().orElseThrow()))
                .toList();
        List<Figure> forest = List.of(ForestPlot.of("In the order of the ranking", parameter, rows, result.level()));
        List<Part> parts =
                UpdatePage.gallery(forest, rows.size(), result.groups().size(), "group");
        OverlayPlot.of(parameter, rows).ifPresent(overlay -> parts.add(0, new Gallery(List.of(overlay))));
        return parts;
    }
}
