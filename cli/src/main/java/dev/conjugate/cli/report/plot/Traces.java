package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.report.page.Axis;
import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Plot;
import dev.conjugate.core.distribution.Interval;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The first few chains of one parameter, thinned and laid end to end so that none hides another. */
final class Traces {
    private static final int MOST_CHAINS = 8;
    private static final int MOST_POINTS = 2000;

    private final Quantity exact;
    private final long[] lengths;
    private final long[] seen;
    private final long stride;
    private final List<List<Layer.Point>> chains;

    Traces(Quantity exact, long[] lengths) {
        this.exact = exact;
        this.lengths = lengths;
        seen = new long[Math.min(lengths.length, MOST_CHAINS)];
        stride = (Arrays.stream(lengths, 0, seen.length).sum() - 1) / MOST_POINTS + 1;
        chains = Stream.<List<Layer.Point>>generate(ArrayList::new)
                .limit(seen.length)
                .toList();
    }

    void add(int chain, double value) {
        if (chain < seen.length && seen[chain]++ % stride == 0) {
            chains.get(chain)
                    .add(new Layer.Point(chain + 0.02 + 0.96 * (double) seen[chain] / (double) lengths[chain], value));
        }
    }

    Figure figure() {
        DoubleSummaryStatistics values = chains.stream()
                .flatMap(List::stream)
                .mapToDouble(Layer.Point::y)
                .filter(Double::isFinite)
                .summaryStatistics();
        Scale y = Scale.of(exact).towards(values.getMin(), values.getMax(), 10).padded();
        List<Layer.Point> line = new ArrayList<>();
        Map<Double, String> labels = new LinkedHashMap<>();
        for (int chain = 0; chain < chains.size(); chain++) {
            chains.get(chain).forEach(point -> line.add(new Layer.Point(point.x(), y.at(point.y()))));
            line.add(new Layer.Point(Double.NaN, Double.NaN));
            labels.put(chain + 0.5, Integer.toString(chain + 1));
        }
        Interval interval = exact.interval(0.95);
        List<Layer> layers = List.of(
                Layer.of(
                        Layer.Mark.BOXES,
                        Layer.Ink.BAND,
                        "exact 95% interval",
                        0,
                        y.at(interval.lower()),
                        chains.size(),
                        y.at(interval.upper())),
                new Layer(Layer.Mark.LINE, Layer.Ink.TRACE, "draws", line));
        String caption = "Chains that mix well look alike, and cross the band again and again."
                + (stride > 1 ? " One draw in " + Digits.whole((double) stride) + " is shown." : "")
                + (lengths.length > seen.length
                        ? " These are the first " + seen.length + " of " + lengths.length + " chains."
                        : "");
        return new Figure(
                "Traces",
                new Plot(Axis.labelled("chain", 0, chains.size(), labels), y.axis(), Plot.Shape.NORMAL, layers),
                caption);
    }
}
