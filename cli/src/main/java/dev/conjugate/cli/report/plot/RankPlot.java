package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.report.page.Axis;
import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Plot;
import java.util.ArrayList;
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
        List<Layer.Point> bars = new ArrayList<>();
        for (int rank = 0; rank < ranks; rank++) {
            bars.add(new Layer.Point(rank - 0.5, 0));
            bars.add(new Layer.Point(rank + 0.5, counts.get(rank)));
        }
        double end = ranks - 0.5;
        List<Layer> layers = List.of(
                new Layer(Layer.Mark.BOXES, Layer.Ink.DRAWS, "", bars),
                Layer.of(Layer.Mark.SEGMENTS, Layer.Ink.PRIOR, "", -0.5, low, end, low, -0.5, high, end, high));
        double top = 1.08 * Math.max(high, counts.stream().max(Integer::compare).orElseThrow());
        Axis x = Axis.labelled("rank", -0.5, end, Map.of(0.0, "0", ranks - 1.0, Integer.toString(ranks - 1)));
        long outside =
                counts.stream().filter(count -> count < low || count > high).count();
        return new Figure(
                quantity,
                new Plot(x, Axis.bare(top), Plot.Shape.SMALL, layers),
                (ranks - outside) + " of " + ranks + " between the lines");
    }
}
