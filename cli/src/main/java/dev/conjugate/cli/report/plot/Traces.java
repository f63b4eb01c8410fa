package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Layer.Ink;
import dev.conjugate.cli.report.page.Layer.Mark;
import dev.conjugate.cli.report.page.Layer.Point;
import dev.conjugate.cli.report.page.Plot;
import dev.conjugate.cli.report.page.PlotAxis;
import dev.conjugate.core.distribution.Interval;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The first few chains of one parameter, thinned and laid end to end so that none hides another. */
final class Traces {
    private static final int MOST_CHAINS = 8;
    private static final int MOST_POINTS = 2000;

    private final Quantity exact;
    private final long[] lengths;
    private final long[] seen;
    private final long stride;
    private final List<Point> kept = new ArrayList<>();

    Traces(Quantity exact, long[] lengths) {
        this.exact = exact;
        this.lengths = lengths;
        seen = new long[Math.min(lengths.length, MOST_CHAINS)];
        stride = (Arrays.stream(lengths, 0, seen.length).sum() - 1) / MOST_POINTS + 1;
    }

    void add(int chain, double value) {
        if (chain < seen.length && seen[chain]++ % stride == 0) {
            kept.add(new Point(chain + 0.02 + 0.96 * (double) seen[chain] / (double) lengths[chain], value));
        }
    }

    Figure figure() {
        var values =
                kept.stream().mapToDouble(Point::y).filter(Double::isFinite).summaryStatistics();
        Scale y = Scale.of(exact).towards(values.getMin(), values.getMax(), 10).padded();
        Layer line = Layer.of(Mark.LINE, Ink.TRACE, "draws");
        kept.forEach(point -> line.add(point.x(), y.at(point.y())));
        Map<Double, String> labels = new HashMap<>();
        for (int chain = 0; chain < seen.length; chain++) {
            line.add(chain + 1, Double.NaN);
            labels.put(chain + 0.5, Integer.toString(chain + 1));
        }
        // A file may interleave its chains.
        line.points().sort(Comparator.comparingDouble(Point::x));

        Interval interval = exact.interval(0.95);
        Layer band = Layer.of(Mark.BOXES, Ink.BAND, "exact 95% interval");
        band.add(0, y.at(interval.lower())).add(seen.length, y.at(interval.upper()));
        double off = (double) kept.stream().filter(point -> !y.shows(point.y())).count() / kept.size();
        String caption = "Chains that mix well look alike, and cross the band again and again."
                + (stride > 1 ? " One draw in " + Digits.whole((double) stride) + " is shown." : "")
                + (off > 0 ? " " + Digits.percent(off) + " of these draws lie off the axis." : "")
                + (lengths.length > seen.length
                        ? " These are the first " + seen.length + " of " + lengths.length + " chains."
                        : "");
        PlotAxis x = PlotAxis.labelled("chain", 0, seen.length, labels);
        return new Figure("Traces", new Plot(x, y.axis(), Plot.Shape.NORMAL, List.of(band, line)), caption);
    }
}
