package dev.conjugate.cli.report;

import dev.conjugate.cli.description.BenchText;
import dev.conjugate.cli.description.Cell;
import dev.conjugate.cli.description.Description;
import dev.conjugate.cli.description.Part;
import dev.conjugate.cli.description.Section;
import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Gallery;
import dev.conjugate.cli.report.page.Page;
import dev.conjugate.cli.report.plot.CostPlot;
import dev.conjugate.cli.result.BenchRow;
import dev.conjugate.cli.result.CheckResult;
import dev.conjugate.cli.result.Scoreboard;
import dev.conjugate.validation.battery.Verdict;
import java.util.ArrayList;
import java.util.List;

/** The page of the bench. It adds error against cost, and plots of the draws of each FAIL. */
public final class BenchPage {
    private static final int PLOTTED_OF_FAIL = 2;
    private static final Part COST_GUIDE = new Part.Text(
            "Each mark is a round. Its error is the root mean square, in sds, over the location and the width of every parameter. The error of right draws falls tenfold for a hundred times the cost, unevenly where there are few parameters. That of biased draws levels off.");
    private static final Section GUIDE = new Section(
            "How to read this page",
            new Part.Text(
                    "✓ is PASS, ? is INCONCLUSIVE and ✕ is FAIL. The resolution is the shift, in posterior sds, that would be caught nine times in ten. The effective draws are the number of exact, independent draws that would be as accurate. Figures are those of the last round."),
            new Part.Text(
                    "The plots of a FAIL show the parameters whose cdfs differ most from their closed forms. They show one parameter at a time, so a fault in their dependence need not be visible."));

    private BenchPage() {}

    /** Replays the draws of each FAIL. */
    public static Page of(Scoreboard board) {
        List<Section> after = new ArrayList<>();
        for (BenchRow row : board.run().problems()) {
            row.check()
                    .filter(check -> check.judgement().verdict() == Verdict.FAIL)
                    .map(check -> failure(row, check))
                    .ifPresent(after::add);
        }
        List<Figure> costs = board.problems().stream()
                .flatMap(problem -> CostPlot.of(problem, board.runs()).stream())
                .toList();
        if (!costs.isEmpty()) {
            after.add(new Section("Error against cost", COST_GUIDE, new Gallery(costs)));
        }
        after.add(GUIDE);
        Description description = BenchText.withScoreboardFirst(board);
        return Page.of(
                "bench · " + board.run().name(),
                description.conclusion().orElseThrow(),
                List.of(),
                List.of(),
                description,
                after);
    }

    private static Section failure(BenchRow row, CheckResult check) {
        List<Part> parts = new ArrayList<>(
                List.of(new Part.Text(Cell.marked(Verdict.FAIL, row.outcome().reason()), false)));
        DrawsPage.figures(check, row.name(), PLOTTED_OF_FAIL).forEach(section -> parts.addAll(section.parts()));
        return new Section("Where the draws of " + row.name() + " went wrong", parts);
    }
}
