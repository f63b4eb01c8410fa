package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.report.page.Layer;
import java.util.ArrayList;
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

    void add(double value, double weight) {
        double position = (scale.at(value) - scale.from()) / (scale.to() - scale.from()) * count;
        // A scale would place at its end what lies beyond all scales.
        boolean lost = Math.abs(value) > Scale.LARGEST || (scale.kind() == Scale.Kind.LOG && value < 1 / Scale.LARGEST);
        int bin = lost
                ? (value < 1 ? 0 : count + 1)
                : position < 0 ? 0 : position <= count ? Math.min(count, 1 + (int) position) : count + 1;
        weights[bin] += weight;
        squares[bin] += weight * weight;
    }

    Scale scale() {
        return scale;
    }

    /** Bars on the vertical scale of {@link Curve#density}. */
    Layer bars(String label) {
        List<Layer.Point> corners = new ArrayList<>();
        for (int bin = 1; bin <= count; bin++) {
            corners.add(new Layer.Point(top(bin - 1), 0));
            corners.add(new Layer.Point(top(bin), weights[bin] / total() * count));
        }
        return new Layer(Layer.Mark.BOXES, Layer.Ink.DRAWS, label, corners);
    }

    double tallest() {
        return Arrays.stream(weights, 1, count + 1).max().orElseThrow() / total() * count;
    }

    double shareOutside() {
        return (weights[0] + weights[count + 1]) / total();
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

    private double top(int bin) {
        return scale.along((double) bin / count);
    }

    private double total() {
        return Arrays.stream(weights).sum();
    }
}
