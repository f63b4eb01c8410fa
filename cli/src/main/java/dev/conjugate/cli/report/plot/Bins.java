package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.report.page.Figure;
import dev.conjugate.cli.report.page.Figure.Shape;
import dev.conjugate.cli.report.page.Layer;
import dev.conjugate.cli.report.page.Layer.Style;
import dev.conjugate.sampling.math.BlockMath;
import java.util.Arrays;
import java.util.List;

/** The weight of one parameter's draws in equal bins along a scale, and beyond its ends. */
final class Bins {
    private final Scale scale;
    private final int count;
    // The first is below the scale, and the last above it or NaN.
    private final double[] weights;
    private final double[] squares;

    Bins(Scale scale, int count) {
        this.scale = scale;
        this.count = count;
        weights = new double[count + 2];
        squares = new double[count + 2];
    }

    void add(double[] values, double[] drawWeights, int draws) {
        double binsPerUnit = count / (scale.to() - scale.from());
        for (int i = 0; i < draws; i++) {
            double position = (scale.at(values[i]) - scale.from()) * binsPerUnit;
            int bin = position < 0 ? 0 : position <= count ? Math.min(count, 1 + (int) position) : count + 1;
            weights[bin] += drawWeights[i];
            squares[bin] += drawWeights[i] * drawWeights[i];
        }
    }

    Bins fork() {
        return new Bins(scale, count);
    }

    void merge(Bins later) {
        BlockMath.addMultiple(1, later.weights, weights, weights.length);
        BlockMath.addMultiple(1, later.squares, squares, squares.length);
    }

    /** The bars under the exact density, on the vertical scale of {@link Curve#density}. */
    Figure figure(String title, Quantity exact, String caption) {
        Layer bars = new Layer(Style.DRAWS_BOXES, "draws");
        for (int bin = 1; bin <= count; bin++) {
            bars.add(scale.along((bin - 1.0) / count), 0);
            bars.add(scale.along((double) bin / count), weights[bin] / total() * count);
        }
        double tallest = bars.highest();
        Curve curve = Curve.density(exact, scale);
        double height = curve.usefulHeight();
        double top = 1.08 * (curve.peak() > height ? height : Math.max(height, Math.min(3 * height, tallest)));
        String notes = Curve.offAxis("sample", weights[0] / total(), weights[count + 1] / total())
                + (tallest > top ? " A bar rises beyond the top." : "");
        List<Layer> layers = List.of(bars, curve.line(Style.EXACT_LINE, "exact density"));
        return curve.figure(title, exact, top, Shape.NORMAL, layers, caption + notes);
    }

    /**
     * The number of unweighted draws whose cdf would be as noisy as this one is at its worst edge. The variance of a
     * weighted cdf is the sum of w^2 (indicator - F)^2 over (sum w)^2, and of an unweighted one at most 1 / (4 n).
     */
    double effectiveDrawsOfCdf() {
        double allSquares = Arrays.stream(squares).sum();
        double below = 0;
        double squaresBelow = 0;
        double worst = 0;
        for (int bin = 0; bin <= count; bin++) {
            below += weights[bin] / total();
            squaresBelow += squares[bin];
            worst = Math.max(
                    worst, squaresBelow * (1 - below) * (1 - below) + (allSquares - squaresBelow) * below * below);
        }
        return total() * total() / (4 * worst);
    }

    private double total() {
        return Arrays.stream(weights).sum();
    }
}
