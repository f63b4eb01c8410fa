package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Figure.Shape;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Layer.Style;
import dev.conjugate.cli.report.page.PlotAxis;
import dev.conjugate.cli.report.page.PlotAxis.Ticks;
import java.util.List;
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
        Layer bars = new Layer(Style.DRAWS_BOXES, "");
        int between = 0;
        for (int rank = 0; rank < ranks; rank++) {
            bars.add(rank - 0.5, 0).add(rank + 0.5, counts.get(rank));
            between += counts.get(rank) >= low && counts.get(rank) <= high ? 1 : 0;
        }
        double end = ranks - 0.5;
        Layer limits = new Layer(Style.PRIOR_SEGMENTS, "");
        limits.add(-0.5, low).add(end, low).add(-0.5, high).add(end, high);
        double top = 1.08 * Math.max(high, bars.highest());
        var x = new PlotAxis("rank", Ticks.WHOLE, -0.5, end);
        String caption = between + " of " + ranks + " between the lines";
        return new Figure(quantity, x, PlotAxis.bare(top), Shape.SMALL, List.of(bars, limits), caption);
    }
}
