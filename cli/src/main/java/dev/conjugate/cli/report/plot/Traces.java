package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.description.Digits;
import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Figure.Shape;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Layer.Point;
import dev.conjugate.cli.report.page.Layer.Style;
import dev.conjugate.cli.report.page.PlotAxis;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.sampling.draws.Draws;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The first few chains of one parameter, thinned and laid end to end so that none hides another. */
final class Traces {
    private static final int MOST_CHAINS = 8;
    private static final int MOST_POINTS = 2000;

    private final Quantity exact;
    private final String unit;
    private final boolean isWeighted;
    private final long[] lengths;
    private final long[] seen;
    private final long stride;
    private final List<Point> kept = new ArrayList<>();

    Traces(Quantity exact, Draws draws) {
        this.exact = exact;
        unit = draws.kind() == Draws.Kind.ENSEMBLE ? "walker" : "chain";
        isWeighted = draws.isWeighted();
        lengths = applyTo(draws) ? draws.chainLengths() : new long[0];
        seen = new long[Math.min(lengths.length, MOST_CHAINS)];
        stride = (Arrays.stream(lengths, 0, seen.length).sum() - 1) / MOST_POINTS + 1;
    }

    /** The order of particles and of nested points says nothing about mixing. */
    static boolean applyTo(Draws draws) {
        return draws.kind() == Draws.Kind.CHAINS || draws.kind() == Draws.Kind.ENSEMBLE;
    }

    void add(int chain, double[] values, int count) {
        for (int i = 0; i < count && chain < seen.length; i++) {
            if (seen[chain]++ % stride == 0) {
                kept.add(new Point(chain - 0.48 + 0.96 * (double) seen[chain] / (double) lengths[chain], values[i]));
            }
        }
    }

    /** Takes the names of all the chains. */
    Figure figure(List<String> names) {
        Scale y = scale();
        Layer line = new Layer(Style.TRACE_LINE, "draws");
        kept.forEach(point -> line.add(point.x(), y.at(point.y())));
        IntStream.range(0, seen.length).forEach(chain -> line.add(chain + 0.5, Double.NaN));
        // A file may interleave its chains.
        line.points().sort(Comparator.comparingDouble(Point::x));

        Interval interval = exact.interval(0.95);
        Layer band = new Layer(Style.BAND_BOXES, "exact 95% interval");
        band.add(-0.5, y.at(interval.lower())).add(seen.length - 0.5, y.at(interval.upper()));
        double off = (double) kept.stream().filter(point -> !y.shows(point.y())).count() / kept.size();
        String caption = "Chains that mix well look alike, and cross the band again and again."
                + (isWeighted ? " The weights are not shown, so the draws need not fit the band." : "")
                + (stride > 1 ? " One draw in " + stride + " is shown." : "")
                + (off > 0 ? " " + Digits.percent(off) + " of these draws lie off the axis." : "")
                + (lengths.length > seen.length
                        ? " These are the first " + seen.length + " of " + Digits.count(lengths.length, unit) + "."
                        : "");
        PlotAxis x = PlotAxis.named(unit, names.subList(0, seen.length));
        // A narrow axis has no room for every long name.
        if (x.names().stream().anyMatch(name -> name.length() > 2)) {
            caption += " From left to right: " + String.join(", ", x.names()) + ".";
        }
        return new Figure("Traces", x, y.axis(), Shape.NORMAL, List.of(band, line), caption);
    }

    /** Reaches a chain that is stuck far away, but not a few stray draws, which would flatten all the rest. */
    private Scale scale() {
        double[] values = kept.stream()
                .mapToDouble(Point::y)
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        int last = values.length - 1;
        return last < 0
                ? Scale.of(exact)
                : Scale.of(exact)
                        .towards(
                                values[last / 20],
                                values[last - last / 20],
                                exact.hasHeavyTails() ? 5 : Double.MAX_VALUE)
                        .towards(values[0], values[last], 3)
                        .padded();
    }
}
