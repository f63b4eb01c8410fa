package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Layer.Ink;
import dev.conjugate.cli.report.page.Layer.Mark;
import dev.conjugate.cli.report.page.Plot;
import dev.conjugate.cli.report.page.PlotAxis;
import java.util.List;
import java.util.Map;
import org.apache.commons.statistics.distribution.BinomialDistribution;

/** How often the truth had each rank among posterior draws. */
public final class RankPlot {
    private static final double OUTSIDE_BAND = 0.01;

    private RankPlot() {}

    public static Figure of(String quantity, List<Integer> counts) {
        int ranks = counts.size();
        int total = counts.stream().mapToInt(Integer::intValue).sum();
        var law = BinomialDistribution.of(total, 1.0 / ranks);
        int low = law.inverseCumulativeProbability(OUTSIDE_BAND / 2);
        int high = law.inverseSurvivalProbability(OUTSIDE_BAND / 2);
        Layer bars = Layer.of(Mark.BOXES, Ink.DRAWS, "");
        for (int rank = 0; rank < ranks; rank++) {
            bars.add(rank - 0.5, 0).add(rank + 0.5, counts.get(rank));
        }
        double end = ranks - 0.5;
        Layer limits = Layer.of(Mark.SEGMENTS, Ink.PRIOR, "");
        limits.add(-0.5, low).add(end, low).add(-0.5, high).add(end, high);
        double top = 1.08 * Math.max(high, counts.stream().max(Integer::compare).orElseThrow());
        PlotAxis x = PlotAxis.labelled("rank", -0.5, end, Map.of(0.0, "0", ranks - 1.0, Integer.toString(ranks - 1)));
        long outside =
                counts.stream().filter(count -> count < low || count > high).count();
        var plot = new Plot(x, PlotAxis.bare(top), Plot.Shape.SMALL, List.of(bars, limits));
        return new Figure(quantity, plot, (ranks - outside) + " of " + ranks + " between the lines");
    }
}
