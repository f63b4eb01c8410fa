package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Layer.Style;
import dev.conjugate.cli.report.page.PlotAxis;
import dev.conjugate.cli.result.BenchRun;
import dev.conjugate.validation.battery.Figures;
import dev.conjugate.validation.score.Round;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** The error of each round of one problem against its cost, with a line for each run. */
public final class CostPlot {
    private static final List<Style> LINES =
            List.of(Style.EXACT_LINE, Style.LIKELIHOOD_LINE, Style.PRIOR_LINE, Style.DRAWS_LINE);

    private CostPlot() {}

    /** Empty if no round was scored. The cost is in seconds, or in draws if a run's seconds are not known. */
    public static Optional<Figure> of(String problem, List<BenchRun> runs) {
        List<List<Round>> rounds = runs.stream()
                .map(run -> run.outcome(problem).stream()
                        .flatMap(outcome -> outcome.rounds().stream())
                        .filter(round -> round.accuracy()
                                .filter(accuracy -> accuracy.error() > 0)
                                .isPresent())
                        .toList())
                .toList();
        boolean isTimed = rounds.stream()
                .flatMap(List::stream)
                .allMatch(round -> round.cost().seconds().isPresent());
        List<Layer> layers = new ArrayList<>();
        List<Layer> marks = new ArrayList<>();
        List<String> ends = new ArrayList<>();
        for (int r = 0; r < runs.size(); r++) {
            // Numbers tell the runs apart where there are more runs than kinds of line, and where a run has one round.
            String number = runs.size() == 1 ? "" : Integer.toString(r + 1);
            var line = new Layer(
                    LINES.get(r % LINES.size()),
                    number.isEmpty() ? "" : number + " " + runs.get(r).name());
            for (Round round : rounds.get(r)) {
                line.add(
                        Math.log10(
                                isTimed
                                        ? round.cost().seconds().orElseThrow()
                                        : (double) round.judgement().draws()),
                        Math.log10(error(round)));
            }
            layers.add(line);
            marks.add(new Layer(number.isEmpty() ? Style.EXACT_DOTS : Style.EXACT_TEXT, number, line.points()));
            if (!rounds.get(r).isEmpty()) {
                ends.add(Figures.rough(error(rounds.get(r).get(rounds.get(r).size() - 1)))
                        + (number.isEmpty() ? "" : " (" + number + ")"));
            }
        }
        layers.addAll(marks);
        return ends.isEmpty()
                ? Optional.empty()
                : Optional.of(new Figure(
                        problem,
                        axis(isTimed ? "seconds" : "draws", marks, Layer.Point::x),
                        axis("error in sds", marks, Layer.Point::y),
                        Figure.Shape.NORMAL,
                        layers,
                        "Ends at " + String.join(", ", ends) + "."));
    }

    private static double error(Round round) {
        return round.accuracy().orElseThrow().error();
    }

    /** Whole decades, with a margin so that no mark is cut. */
    private static PlotAxis axis(String title, List<Layer> layers, ToDoubleFunction<Layer.Point> coordinate) {
        DoubleSummaryStatistics range = layers.stream()
                .flatMap(layer -> layer.points().stream())
                .mapToDouble(coordinate)
                .summaryStatistics();
        double from = Math.floor(range.getMin());
        double to = Math.floor(range.getMax()) + 1;
        double margin = 0.1 * (to - from);
        return new PlotAxis(title + " (log scale)", PlotAxis.Ticks.DECADES, from - margin, to + margin);
    }
}
