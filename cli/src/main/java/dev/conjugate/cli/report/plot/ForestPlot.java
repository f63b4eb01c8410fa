package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.report.page.Axis;
import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Plot;
import dev.conjugate.core.distribution.Interval;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Medians and intervals, one row each, on a common axis. */
public final class ForestPlot {
    private ForestPlot() {}

    /** Rows from the top down, labelled with the quantities' names. */
    public static Figure of(String title, String axisName, List<Quantity> rows, double level) {
        List<Interval> outer = rows.stream().map(row -> row.interval(level)).toList();
        List<Interval> inner =
                rows.stream().map(row -> row.interval(Math.min(0.5, level))).toList();
        int n = rows.size();
        Scale scale = Scale.shared(axisName, rows, level).padded();

        Map<Double, String> labels = new LinkedHashMap<>();
        List<Layer.Point> dots = new ArrayList<>();
        for (int row = 0; row < n; row++) {
            labels.put((double) row, rows.get(row).name());
            dots.add(new Layer.Point(scale.at(rows.get(row).median()), row));
        }
        List<Layer> layers = List.of(
                strokes(Layer.Ink.EXACT, level, outer, scale),
                strokes(Layer.Ink.THICK, Math.min(0.5, level), inner, scale),
                new Layer(Layer.Mark.DOTS, Layer.Ink.EXACT, "median", dots));
        return new Figure(
                title,
                new Plot(scale.axis(), Axis.labelled("", n - 0.5, -0.5, labels), Plot.Shape.ROWS, layers),
                "Each row is one posterior. The table has the same intervals in figures.");
    }

    private static Layer strokes(Layer.Ink ink, double level, List<Interval> intervals, Scale scale) {
        List<Layer.Point> ends = new ArrayList<>();
        for (int row = 0; row < intervals.size(); row++) {
            ends.add(new Layer.Point(scale.at(intervals.get(row).lower()), row));
            ends.add(new Layer.Point(scale.at(intervals.get(row).upper()), row));
        }
        return new Layer(Layer.Mark.SEGMENTS, ink, Digits.percent(level) + " interval", ends);
    }
}
