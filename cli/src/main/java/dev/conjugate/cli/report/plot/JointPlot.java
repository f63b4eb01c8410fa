package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Plot;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.core.model.NormalGamma;
import dev.conjugate.core.model.NormalPrior;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** The joint law of a Normal's mean and spread. */
public final class JointPlot {
    private static final double[] MASSES = {0.95, 0.8, 0.5};

    private JointPlot() {}

    /** Empty for a shape so small that the contours leave the range of doubles. */
    public static Optional<Figure> of(NormalPrior<?, ?> belief) {
        Quantity mu = Quantity.of(belief.marginals().get(0)).orElseThrow();
        Quantity spread = Quantity.of(belief.marginals().get(1)).orElseThrow();
        boolean isPrecision = belief instanceof NormalGamma;
        // Near shape 1/2 the joint mode reaches zero precision, and the contours become too wide to show.
        boolean logarithmic = belief.shape() < 1.5 || Scale.of(spread).kind() == Scale.Kind.LOG;
        double power = belief.shape() + (logarithmic ? 0.5 : isPrecision ? -0.5 : 1.5);
        List<List<Layer.Point>> outlines = Arrays.stream(MASSES)
                .mapToObj(mass -> Contour.holding(mass, belief, power).outline().stream()
                        .map(point ->
                                new Layer.Point(point.mu(), isPrecision ? point.precision() : 1 / point.precision()))
                        .toList())
                .toList();

        Interval across = range(outlines.get(0), Layer.Point::x);
        Interval up = range(outlines.get(0), Layer.Point::y);
        if (!(across.width() < Scale.LARGEST && up.upper() < Scale.LARGEST && up.lower() > 1 / Scale.LARGEST)) {
            return Optional.empty();
        }
        Scale x = Scale.choose(mu, across, mu.interval(0.5).width(), belief.mean())
                .padded();
        Scale y = (logarithmic
                        ? Scale.logarithmic(spread.name(), up.lower(), up.upper())
                        : Scale.linear(spread.name(), up.lower(), up.upper()))
                .padded();
        List<Layer> regions = new ArrayList<>();
        List<Layer> labels = new ArrayList<>();
        for (int i = 0; i < MASSES.length; i++) {
            List<Layer.Point> points = outlines.get(i).stream()
                    .map(point -> new Layer.Point(x.at(point.x()), y.at(point.y())))
                    .toList();
            regions.add(new Layer(Layer.Mark.REGION, Layer.Ink.SHADE, "", points));
            // The contours lie furthest apart on the side of their long tail.
            Layer.Point tip = points.get(isPrecision && !logarithmic ? points.size() / 2 : 0);
            labels.add(new Layer(Layer.Mark.TEXT, Layer.Ink.EXACT, Digits.percent(MASSES[i]), List.of(tip)));
        }
        regions.addAll(labels);
        return Optional.of(new Figure(
                "mu and " + spread.name() + " together",
                new Plot(x.axis(), y.axis(), Plot.Shape.TALL, regions),
                "The regions of highest joint density of mu and " + (logarithmic ? "log " : "") + spread.name()
                        + " that hold 50%, 80% and 95% of the posterior. "));
    }

    private static Interval range(List<Layer.Point> points, ToDoubleFunction<Layer.Point> coordinate) {
        DoubleSummaryStatistics all = points.stream().mapToDouble(coordinate).summaryStatistics();
        return new Interval(all.getMin(), all.getMax());
    }
}
