package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.description.Digits;
import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Figure.Shape;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Layer.Style;
import dev.conjugate.cli.report.page.PlotAxis;
import dev.conjugate.cli.result.GroupsResult;
import dev.conjugate.cli.result.Shortlist;
import dev.conjugate.cli.result.Versus;
import dev.conjugate.core.distribution.Interval;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** Each group's lift over its baseline, with its interval, beside the line of no change. */
public final class LiftPlot {
    /** Ratios that span more than this factor get a logarithmic axis. */
    private static final double WIDE = 20;

    private LiftPlot() {}

    /** It shows differences unless every row has a ratio. */
    public static Figure of(GroupsResult result, List<Shortlist.Entry> rows) {
        boolean areRatios = rows.stream().allMatch(row -> row.versus().ratio().isPresent());
        List<Versus.Extent> extents = rows.stream()
                .map(row -> areRatios
                        ? row.versus().ratio().orElseThrow()
                        : row.versus().difference())
                .toList();
        String parameter =
                areRatios ? result.liftedQuantity() : result.rankedBy().orElseThrow();
        double same = areRatios ? 1 : 0;
        double low = extents.stream()
                .mapToDouble(extent -> extent.interval().lower())
                .reduce(same, Math::min);
        double high = extents.stream()
                .mapToDouble(extent -> extent.interval().upper())
                .reduce(same, Math::max);
        boolean isLog = areRatios && low >= 0 && high > WIDE * low;
        DoubleUnaryOperator shown = areRatios && !isLog ? ratio -> 100 * (ratio - 1) : value -> value;
        Scale scale = (isLog
                        ? Scale.logarithmic("ratio of " + parameter, low, high)
                        : Scale.linear(
                                areRatios ? "lift in " + parameter + ", %" : "difference in " + parameter,
                                shown.applyAsDouble(low),
                                shown.applyAsDouble(high)))
                .padded();
        DoubleUnaryOperator at = shown.andThen(scale::at);
        Layer line = new Layer(Style.PRIOR_SEGMENTS, "no change")
                .add(at.applyAsDouble(same), -1)
                .add(at.applyAsDouble(same), rows.size());
        Layer intervals = new Layer(Style.EXACT_SEGMENTS, Digits.level(result.level()) + " interval");
        Layer medians = new Layer(Style.EXACT_DOTS, "median");
        for (int row = 0; row < rows.size(); row++) {
            Interval interval = extents.get(row).interval();
            intervals.add(at.applyAsDouble(interval.lower()), row).add(at.applyAsDouble(interval.upper()), row);
            medians.add(at.applyAsDouble(extents.get(row).median()), row);
        }
        return new Figure(
                areRatios ? "Lift" : "Difference",
                scale.axis(),
                PlotAxis.named("", rows.stream().map(Shortlist.Entry::title).toList()),
                Shape.ROWS,
                List.of(line, intervals, medians),
                "A group to the " + (result.experiment().lowerIsBetter() ? "left" : "right")
                        + " of the line is better.");
    }
}
