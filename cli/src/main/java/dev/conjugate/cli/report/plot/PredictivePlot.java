package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.report.page.Axis;
import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Plot;
import dev.conjugate.core.distribution.Discrete;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.validation.catalogue.Prediction;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** The law of an outcome that is yet to be seen. */
public final class PredictivePlot {
    private static final int MOST_BARS = 120;
    // Counts beyond this are not all doubles.
    private static final double LARGEST_COUNT = 0x1p53;

    private PredictivePlot() {}

    public static Figure of(Prediction prediction, double level) {
        return prediction instanceof Prediction.OfCount count
                ? ofCount(count.name(), count.law(), level)
                : ofReal(Quantity.of(prediction.name(), ((Prediction.OfReal) prediction).law()), level);
    }

    private static Figure ofReal(Quantity outcome, double level) {
        Scale scale = Scale.of(outcome);
        Curve curve = Curve.density(outcome, scale);
        double top = 1.08 * curve.usefulHeight();
        Interval interval = outcome.interval(level);
        List<Layer> layers = List.of(
                curve.line(Layer.Ink.EXACT, "predictive"), curve.shade(interval, Digits.percent(level) + " interval"));
        return new Figure(
                outcome.name(),
                new Plot(scale.axis(), Axis.bare(top), Plot.Shape.NORMAL, layers),
                "With probability " + Digits.percent(level) + ", " + outcome.show(interval) + "."
                        + curve.caveats(outcome, top));
    }

    /** One bar per count or, where there are too many, per run of counts. */
    private static Figure ofCount(String name, Discrete law, double level) {
        Interval bulk = law.interval(0.998);
        Interval core = law.interval(0.5);
        double reach = Math.min(bulk.upper(), core.upper() + 10 * core.width() + 20);
        boolean beyondDoubles = !(reach < LARGEST_COUNT);
        long first = beyondDoubles || bulk.lower() < 0.2 * reach ? 0 : (long) bulk.lower();
        long last = beyondDoubles ? MOST_BARS - 1 : Math.max((long) reach, first + 1);
        long run = (last - first) / MOST_BARS + 1;
        long end = first + ((last - first) / run + 1) * run;
        Scale scale = Scale.linear(name, (double) first - 0.5, (double) end - 0.5);
        Interval interval = law.interval(level);

        List<Layer.Point> inside = new ArrayList<>();
        List<Layer.Point> outside = new ArrayList<>();
        double shown = 0;
        double top = 0;
        for (long k = first; k < end; k += run) {
            double mass = run == 1
                    ? law.probability(k)
                    : law.cumulativeProbability(k + run - 1) - law.cumulativeProbability(k - 1);
            double left = scale.at((double) k) - 0.5;
            boolean overlaps = (double) k <= interval.upper() && (double) (k + run - 1) >= interval.lower();
            (overlaps ? inside : outside)
                    .addAll(List.of(
                            new Layer.Point(left + 0.08 * (double) run, 0),
                            new Layer.Point(left + 0.92 * (double) run, mass)));
            shown += mass;
            top = Math.max(top, mass);
        }
        List<Layer> layers = List.of(
                new Layer(Layer.Mark.BOXES, Layer.Ink.EXACT, Digits.percent(level) + " interval", inside),
                new Layer(Layer.Mark.BOXES, Layer.Ink.SHADE, outside.isEmpty() ? "" : "outside it", outside));
        Axis y = Axis.numeric("probability", 0, top > 0 ? 1.08 * top : 1);
        String caption = "With probability " + Digits.percent(level) + " or more, " + Digits.whole(interval.lower())
                + " to " + Digits.whole(interval.upper()) + "."
                + (run > 1 ? " Each bar holds " + Digits.whole((double) run) + " counts." : "")
                + (shown < 0.995 ? " " + Digits.percent(1 - shown) + " of the probability lies off the axis." : "");
        return new Figure(name, new Plot(countAxis(scale, first, end), y, Plot.Shape.NORMAL, layers), caption);
    }

    // Round ticks on a short axis would fall between the counts.
    private static Axis countAxis(Scale scale, long first, long end) {
        if (end - first > 10) {
            return scale.axis();
        }
        return Axis.labelled(
                scale.axis().title(),
                scale.from(),
                scale.to(),
                LongStream.range(first, end)
                        .asDoubleStream()
                        .boxed()
                        .collect(Collectors.toMap(scale::at, count -> Digits.of(scale.at(count), 1))));
    }
}
