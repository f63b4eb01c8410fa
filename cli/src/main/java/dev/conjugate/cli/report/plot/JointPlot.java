package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.description.Digits;
import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Figure.Shape;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Layer.Point;
import dev.conjugate.cli.report.page.Layer.Style;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.core.model.NormalGamma;
import dev.conjugate.core.model.NormalPrior;
import java.util.ArrayList;
import java.util.Arrays;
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
        boolean logarithmic = belief.shape() < 1.5 || spread.hasHeavyTails();
        double power = belief.shape() + (logarithmic ? 0.5 : isPrecision ? -0.5 : 1.5);
        List<List<Point>> outlines = Arrays.stream(MASSES)
                .mapToObj(mass -> Contour.holding(mass, belief, power).outline(isPrecision))
                .toList();
        Interval across = range(outlines.get(0), Point::x);
        Interval up = range(outlines.get(0), Point::y);
        if (!(across.width() < Scale.LARGEST && up.upper() < Scale.LARGEST && up.lower() > 1 / Scale.LARGEST)) {
            return Optional.empty();
        }
        // With heavy tails the outer regions are cut off, or the inner one would be a line.
        Interval inner = range(outlines.get(MASSES.length - 1), Point::x);
        Scale x = Scale.linear(mu.name(), inner.lower(), inner.upper())
                .towards(across.lower(), across.upper(), 5)
                .padded();
        Scale y = (logarithmic
                        ? Scale.logarithmic(spread.name(), up.lower(), up.upper())
                        : Scale.linear(spread.name(), up.lower(), up.upper()))
                .padded();
        List<Layer> layers = new ArrayList<>();
        for (int i = 0; i < MASSES.length; i++) {
            Layer region = new Layer(Style.SHADE_REGION, "");
            outlines.get(i).forEach(point -> region.add(x.at(point.x()), y.at(point.y())));
            layers.add(i, region);
            // The contours lie furthest apart on the side of their long tail.
            Point tip = region.points()
                    .get(isPrecision && !logarithmic ? region.points().size() / 2 : 0);
            layers.add(new Layer(Style.EXACT_TEXT, Digits.percent(MASSES[i]), List.of(tip)));
        }
        String caption = "The regions of highest joint density of mu and " + (logarithmic ? "log " : "") + spread.name()
                + " that hold 50%, 80% and 95% of the posterior."
                + (x.shows(across) ? "" : " A region that reaches the sides goes on beyond them.");
        String title = "mu and " + spread.name() + " together";
        return Optional.of(new Figure(title, x.axis(), y.axis(), Shape.TALL, layers, caption));
    }

    private static Interval range(List<Point> points, ToDoubleFunction<Point> coordinate) {
        var all = points.stream().mapToDouble(coordinate).summaryStatistics();
        return new Interval(all.getMin(), all.getMax());
    }
}
