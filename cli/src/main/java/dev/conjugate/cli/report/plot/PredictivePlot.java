package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.description.Digits;
import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Figure.Shape;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Layer.Style;
import dev.conjugate.cli.report.page.PlotAxis;
import dev.conjugate.cli.report.page.PlotAxis.Ticks;
import dev.conjugate.core.distribution.Discrete;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.validation.catalogue.Prediction;
import java.util.List;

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
        Curve curve = Curve.density(outcome, Scale.of(outcome));
        List<Layer> layers = List.of(curve.line(Style.EXACT_LINE, "predictive"), curve.shade(outcome, level));
        String caption = "With probability " + Digits.level(level) + ", " + outcome.show(outcome.interval(level)) + ".";
        return curve.figure(outcome.name(), outcome, 1.08 * curve.usefulHeight(), Shape.NORMAL, layers, caption);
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

        Layer inside = new Layer(Style.EXACT_BOXES, Digits.level(level) + " interval");
        Layer outside = new Layer(Style.SHADE_BOXES, "outside it");
        for (long k = first; k < end; k += run) {
            double mass = run == 1
                    ? law.probability(k)
                    : law.cumulativeProbability(k + run - 1) - law.cumulativeProbability(k - 1);
            double left = scale.at((double) k) - 0.5;
            boolean overlaps = (double) k <= interval.upper() && (double) (k + run - 1) >= interval.lower();
            (overlaps ? inside : outside).add(left + 0.08 * (double) run, 0).add(left + 0.92 * (double) run, mass);
        }
        double top = Math.max(inside.highest(), outside.highest());
        PlotAxis y = new PlotAxis("probability", Ticks.ROUND, 0, top > 0 ? 1.08 * top : 1);
        String caption = "With probability " + Digits.level(level) + " or more, " + Digits.plain(interval.lower())
                + " to " + Digits.plain(interval.upper()) + "."
                + (run > 1 ? " Each bar holds " + Digits.count(run, "count") + "." : "")
                + Curve.offAxis(
                        "probability", law.cumulativeProbability(first - 1), 1 - law.cumulativeProbability(end - 1));
        var x = new PlotAxis(scale.axis().title(), Ticks.WHOLE, scale.from(), scale.to());
        return new Figure(name, x, y, Shape.NORMAL, List.of(inside, outside), caption);
    }
}
