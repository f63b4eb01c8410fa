package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.description.Digits;
import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Figure.Shape;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Layer.Style;
import dev.conjugate.cli.report.page.PlotAxis;
import dev.conjugate.core.distribution.Interval;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Heights in the equal cells of a scale. */
final class Curve {
    static final int CELLS = 240;

    private final Scale scale;
    private final double[] heights = new double[CELLS];

    private Curve(Scale scale, IntToDoubleFunction height) {
        this.scale = scale;
        Arrays.setAll(heights, height);
    }

    /**
     * The density along the axis, with the axis' length as its unit. It is each cell's mass over its width, so it needs
     * no Jacobian and shows a spike with the area it really has.
     */
    static Curve density(Quantity quantity, Scale scale) {
        return new Curve(scale, cell -> {
            double left = value(scale, cell);
            double right = value(scale, cell + 1);
            return quantity.mass(left, right) * ((scale.to() - scale.from()) / (scale.at(right) - scale.at(left)));
        });
    }

    /** A function given by its logarithm, scaled to reach {@code peak}. */
    static Curve scaled(DoubleUnaryOperator logarithm, Scale scale, double peak) {
        double[] logs = new Curve(scale, cell -> logarithm.applyAsDouble(value(scale, cell + 0.5))).heights;
        double largest = Arrays.stream(logs).filter(Double::isFinite).max().orElse(0);
        return new Curve(scale, cell -> peak * Math.exp(logs[cell] - largest));
    }

    double peak() {
        return Arrays.stream(heights).filter(Double::isFinite).max().orElse(0);
    }

    boolean peaksAtOneEnd() {
        return (heights[0] >= peak()) != (heights[CELLS - 1] >= peak());
    }

    /** The height that a plot should reach: the peak, unless that is a spike at an end, which would flatten the rest. */
    double usefulHeight() {
        double[] sorted =
                Arrays.stream(heights).filter(Double::isFinite).sorted().toArray();
        double body = sorted.length == 0 ? 0 : sorted[sorted.length * 97 / 100];
        double height = body > 0 && Math.max(heights[0], heights[CELLS - 1]) > 3 * body ? 2 * body : peak();
        return height > 0 ? height : 1;
    }

    /** The values between which the curve has at least a fiftieth of its peak. */
    Interval extent() {
        double least = peak() / 50;
        var cells =
                IntStream.range(0, CELLS).filter(cell -> heights[cell] >= least).summaryStatistics();
        return cells.getCount() == 0
                ? new Interval(Double.NaN, Double.NaN)
                : new Interval(value(scale, cells.getMin()), value(scale, cells.getMax() + 1));
    }

    Layer line(Style style, String label) {
        return trace(new Layer(style, label), scale.from(), scale.to());
    }

    /** The area over the equal-tailed interval. */
    Layer shade(Quantity quantity, double level) {
        Interval interval = quantity.interval(level);
        return trace(
                new Layer(Style.SHADE_AREA, Digits.level(level) + " interval"),
                Math.max(scale.from(), scale.at(interval.lower())),
                Math.min(scale.to(), scale.at(interval.upper())));
    }

    /** A figure of this density among other layers, whose caption goes on to say what it bends or leaves out. */
    Figure figure(String title, Quantity law, double top, Shape shape, List<Layer> layers, String caption) {
        String notes = noteOnScale(scale) + caveats(law, top);
        return new Figure(title, scale.axis(), PlotAxis.bare(top), shape, layers, caption + notes);
    }

    static String noteOnScale(Scale scale) {
        return scale.isLog()
                ? " The axis is logarithmic. Densities are of log " + scale.name() + ", so areas are probabilities."
                : "";
    }

    /** What a plot of this density leaves out, as sentences to follow others; empty if nothing. */
    String caveats(Quantity quantity, double top) {
        Predicate<Quantity> isSpike = law -> scale.share(law.interval(0.5)) < 1.0 / CELLS;
        String spikes = Hills.inner(quantity)
                .filter(hill -> scale.shows(hill.median()) && isSpike.test(hill))
                .map(hill -> " The peak at " + hill.show(hill.median()) + " is narrower than this axis can show.")
                .collect(Collectors.joining());
        return (peak() > top ? " The density rises beyond the top." : "")
                + (spikes.isEmpty() && isSpike.test(quantity)
                        ? " The peak is narrower than this axis can show."
                        : spikes)
                + offAxis(
                        "probability",
                        quantity.law().below(value(scale, 0)),
                        quantity.law().above(value(scale, CELLS)));
    }

    /** A sentence on the shares that lie beyond each end of an axis; empty if they are too small to matter. */
    static String offAxis(String whole, double left, double right) {
        String sides = (left > 0.0025 ? " " + Digits.percent(left) + " to the left" : "")
                + (Math.min(left, right) > 0.0025 ? " and" : "")
                + (right > 0.0025 ? " " + Digits.percent(right) + " to the right" : "");
        return sides.isEmpty() ? "" : " Some of the " + whole + " lies off the axis:" + sides + ".";
    }

    private Layer trace(Layer layer, double from, double to) {
        layer.add(from, heightAt(from));
        IntStream.range(0, CELLS)
                .mapToDouble(cell -> scale.along((cell + 0.5) / CELLS))
                .filter(x -> x > from && x < to)
                .forEach(x -> layer.add(x, heightAt(x)));
        return layer.add(to, heightAt(to));
    }

    private double heightAt(double x) {
        double position = (x - scale.from()) / (scale.to() - scale.from()) * CELLS - 0.5;
        int cell = Math.max(0, Math.min(CELLS - 2, (int) position));
        return heights[cell] + Math.max(0, Math.min(1, position - cell)) * (heights[cell + 1] - heights[cell]);
    }

    private static double value(Scale scale, double cells) {
        return scale.value(scale.along(cells / CELLS));
    }
}
