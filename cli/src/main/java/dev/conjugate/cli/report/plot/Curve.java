package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.core.distribution.Interval;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Heights in the equal cells of a scale. */
final class Curve {
    static final int CELLS = 240;

    private final Scale scale;
    private final double[] heights;

    private Curve(Scale scale, double[] heights) {
        this.scale = scale;
        this.heights = heights;
    }

    /**
     * The density along the axis, with the axis' length as its unit. It is each cell's mass over its width, so it needs
     * no Jacobian and shows a spike with the area it really has.
     */
    static Curve density(Quantity quantity, Scale scale) {
        double[] heights = new double[CELLS];
        Arrays.setAll(heights, cell -> {
            double left = edge(scale, cell);
            // Where doubles are coarser than the cells, a cell reaches to the next one.
            double right = Math.max(edge(scale, cell + 1), Math.nextUp(left));
            return quantity.mass(left, right) * ((scale.to() - scale.from()) / (scale.at(right) - scale.at(left)));
        });
        return new Curve(scale, heights);
    }

    /** A function given by its logarithm, scaled to reach {@code peak}. */
    static Curve scaled(DoubleUnaryOperator logarithm, Scale scale, double peak) {
        double[] logs = new double[CELLS];
        Arrays.setAll(logs, cell -> logarithm.applyAsDouble(scale.value(middle(scale, cell))));
        double largest = Arrays.stream(logs).filter(Double::isFinite).max().orElse(0);
        return new Curve(
                scale,
                Arrays.stream(logs).map(log -> peak * Math.exp(log - largest)).toArray());
    }

    double peak() {
        return Arrays.stream(heights).filter(Double::isFinite).max().orElse(0);
    }

    boolean peaksAtAnEnd() {
        return (heights[0] >= peak()) != (heights[CELLS - 1] >= peak());
    }

    /** The height that a plot should reach: the peak, unless that is a spike which would flatten all the rest. */
    double usefulHeight() {
        double[] sorted =
                Arrays.stream(heights).filter(Double::isFinite).sorted().toArray();
        double body = sorted.length == 0 ? 0 : sorted[sorted.length * 97 / 100];
        double height = body > 0 && peak() > 3 * body ? 2 * body : peak();
        return height > 0 ? height : 1;
    }

    /** The values between which the curve has at least a fiftieth of its peak. */
    Interval extent() {
        double least = peak() / 50;
        var cells =
                IntStream.range(0, CELLS).filter(cell -> heights[cell] >= least).summaryStatistics();
        return cells.getCount() == 0
                ? new Interval(Double.NaN, Double.NaN)
                : new Interval(edge(scale, cells.getMin()), edge(scale, cells.getMax() + 1));
    }

    Layer line(Layer.Ink ink, String label) {
        return new Layer(Layer.Mark.LINE, ink, label, points(scale.from(), scale.to()));
    }

    Layer shade(Interval interval, String label) {
        double from = Math.max(scale.from(), scale.at(interval.lower()));
        double to = Math.min(scale.to(), scale.at(interval.upper()));
        return new Layer(Layer.Mark.AREA, Layer.Ink.SHADE, label, points(from, to));
    }

    /** What a plot of this density leaves out, as sentences to follow others; empty if nothing. */
    String caveats(Quantity quantity, double top) {
        double beyond = 1 - quantity.mass(edge(scale, 0), edge(scale, CELLS));
        return (peak() > top ? " The density rises beyond the top." : "")
                + (beyond > 0.005 ? " " + Digits.percent(beyond) + " of the probability lies off the axis." : "");
    }

    private List<Layer.Point> points(double from, double to) {
        DoubleStream inner = IntStream.range(0, CELLS)
                .mapToDouble(cell -> middle(scale, cell))
                .filter(x -> x > from && x < to);
        return DoubleStream.concat(DoubleStream.of(from), DoubleStream.concat(inner, DoubleStream.of(to)))
                .mapToObj(x -> new Layer.Point(x, heightAt(x)))
                .toList();
    }

    private double heightAt(double x) {
        double position = (x - scale.from()) / (scale.to() - scale.from()) * CELLS - 0.5;
        int cell = Math.max(0, Math.min(CELLS - 2, (int) position));
        return heights[cell] + Math.max(0, Math.min(1, position - cell)) * (heights[cell + 1] - heights[cell]);
    }

    private static double edge(Scale scale, int cell) {
        return scale.value(scale.along((double) cell / CELLS));
    }

    private static double middle(Scale scale, int cell) {
        return scale.along((cell + 0.5) / CELLS);
    }
}
