package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.description.Digits;
import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Figure.Shape;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Layer.Style;
import dev.conjugate.cli.report.page.PlotAxis;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Interval;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Medians and intervals, one row each. */
public final class ForestPlot {
    // On an axis this many times as long as the stretch where most rows lie, they could not be told apart.
    private static final double TOO_WIDE = 30;

    private ForestPlot() {}

    /** Quantities with one unit, on a common axis: rows from the top down, labelled with their names. */
    public static Figure of(String title, String axisName, List<Quantity> rows, double level) {
        Scale scale = common(rows.get(0).named(axisName), rows, level).padded();
        PlotAxis y = PlotAxis.named("", rows.stream().map(Quantity::name).toList());
        long cut =
                rows.stream().filter(row -> !scale.shows(row.interval(level))).count();
        String caption = "Each row is one posterior." + (scale.isLog() ? " The axis is logarithmic." : "")
                + (cut > 0 ? " Intervals that run off the axis: " + cut + " of " + rows.size() + "." : "");
        return new Figure(title, scale.axis(), y, Shape.ROWS, layers(rows, level, scale), caption);
    }

    /**
     * The parameters of one model. Shares have one unit, and so one axis. Coefficients, means and variances are in the
     * units of their variables, so each gets its own. Empty if there are so few that their densities say it all.
     */
    public static List<Figure> ofParameters(List<Marginal> marginals, double level) {
        List<Quantity> laws =
                marginals.stream().map(Quantity::of).flatMap(Optional::stream).toList();
        if (laws.size() <= 2) {
            return List.of();
        }
        return laws.stream().allMatch(law -> law.lower() == 0 && law.upper() == 1)
                ? List.of(of("Side by side", "share", laws, level))
                : laws.stream().map(law -> alone(law, level)).toList();
    }

    private static Figure alone(Quantity law, double level) {
        Interval interval = law.interval(level);
        Scale own = common(law, List.of(law), level);
        // Whether a coefficient may be zero matters, so zero is shown if it is near.
        Scale withZero = own.towards(0, 0, 2);
        Scale scale = (withZero.shows(0) ? withZero : own).padded();
        List<Layer> layers = new ArrayList<>(layers(List.of(law), level, scale));
        layers.add(0, new Layer(Style.PRIOR_SEGMENTS, "").add(scale.at(0), -1).add(scale.at(0), 1));
        String caption =
                "On its own scale. " + law.summary(level) + (scale.shows(interval) ? "" : " It runs off the axis.");
        return new Figure(law.name(), scale.axis(), PlotAxis.named("", List.of("")), Shape.STRIP, layers, caption);
    }

    /** Shows every median. If a few intervals dwarf the rest, it is logarithmic where it can be, or else cuts them. */
    static Scale common(Quantity axis, List<Quantity> rows, double level) {
        int n = rows.size();
        double low = sorted(rows, row -> row.interval(level).lower())[0];
        double high = sorted(rows, row -> row.interval(level).upper())[n - 1];
        double[] medians = sorted(rows, Quantity::median);
        double typicalWidth = sorted(rows, row -> row.interval(0.5).width())[(n - 1) / 2];
        double core = Math.max(Math.max(typicalWidth, Math.ulp(medians[n / 2])), medians[3 * n / 4] - medians[n / 4]);
        if (high - low < TOO_WIDE * core || medians[n / 2] > axis.upper() / 2) {
            return Scale.within(axis, low, high);
        }
        double reach = TOO_WIDE / 3 * core;
        return axis.lower() >= 0 && high > 100 * low
                ? Scale.logarithmic(axis.name(), low, high)
                : Scale.within(axis, Math.max(low, medians[0] - reach), Math.min(high, medians[n - 1] + reach));
    }

    private static double[] sorted(List<Quantity> rows, ToDoubleFunction<Quantity> figure) {
        return rows.stream().mapToDouble(figure).sorted().toArray();
    }

    static List<Layer> layers(List<Quantity> rows, double level, Scale scale) {
        double half = Math.min(0.5, level);
        Layer outer = new Layer(Style.EXACT_SEGMENTS, Digits.level(level) + " interval");
        Layer inner = new Layer(Style.THICK_SEGMENTS, Digits.percent(half) + " interval");
        Layer dots = new Layer(Style.EXACT_DOTS, "median");
        for (int row = 0; row < rows.size(); row++) {
            Interval wide = rows.get(row).interval(level);
            Interval narrow = rows.get(row).interval(half);
            outer.add(scale.at(wide.lower()), row).add(scale.at(wide.upper()), row);
            inner.add(scale.at(narrow.lower()), row).add(scale.at(narrow.upper()), row);
            dots.add(scale.at(rows.get(row).median()), row);
        }
        return List.of(outer, inner, dots);
    }
}
