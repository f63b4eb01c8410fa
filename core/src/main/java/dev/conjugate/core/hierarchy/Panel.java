package dev.conjugate.core.hierarchy;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** A log density over an interval, by the polynomial through its values at Chebyshev points. */
final class Panel implements Serializable {
    private static final long serialVersionUID = 1L;
    private static final int DEGREE = 16;
    private static final double[] COSINES = IntStream.range(0, 2 * DEGREE)
            .mapToDouble(i -> Math.cos(Math.PI * i / DEGREE))
            .toArray();

    /** Stands for the log of 0, and leaves room for arithmetic. */
    private static final double LOWEST = -1e200;

    final double from;
    final double to;
    /** From the upper end down. */
    private final double[] values = new double[DEGREE + 1];
    /** Of the values less the highest. */
    private final double[] coefficients = new double[DEGREE + 1];

    final double highest;
    final double lowest;

    Panel(DoubleUnaryOperator logDensity, double from, double to) {
        this.from = from;
        this.to = to;
        Arrays.setAll(values, i -> Math.max(LOWEST, logDensity.applyAsDouble(point(i))));
        highest = Arrays.stream(values).max().orElseThrow();
        lowest = Arrays.stream(values).min().orElseThrow();
        if (!Double.isFinite(highest)) {
            throw new IllegalArgumentException(
                    "the data and the priors differ in size by more than a double can hold: check their units");
        }
        for (int k = 0; k <= DEGREE; k++) {
            double sum = 0;
            for (int i = 0; i <= DEGREE; i++) {
                sum += endWeight(i) * (values[i] - highest) * COSINES[i * k % (2 * DEGREE)];
            }
            coefficients[k] = endWeight(k) * 2 * sum / DEGREE;
        }
    }

    private static double endWeight(int index) {
        return index % DEGREE == 0 ? 0.5 : 1;
    }

    private double point(int index) {
        return 0.5 * (from + to) + 0.5 * (to - from) * COSINES[index];
    }

    /** The log density less an offset, which is taken off before any digits are lost to it. */
    double at(double t, double offset) {
        double x = ((t - from) - (to - t)) / (to - from);
        double later = 0;
        double last = 0;
        for (int k = DEGREE; k > 0; k--) {
            double next = (coefficients[k] - last) + 2 * x * later;
            last = later;
            later = next;
        }
        return (highest - offset) + (coefficients[0] + x * later - last);
    }

    /** The value at the upper end (side 1) or the lower (side -1). */
    double end(int side) {
        return values[side > 0 ? 0 : DEGREE];
    }

    /** How fast the log density falls on leaving by that end. */
    double fall(int side) {
        int end = side > 0 ? 0 : DEGREE;
        return (values[end + side] - values[end]) / Math.abs(point(end + side) - point(end));
    }

    /** An estimate of the polynomial's error. */
    double error() {
        return Math.abs(coefficients[DEGREE]) + Math.abs(coefficients[DEGREE - 1]);
    }

    /** A generous bound on the log density, which allows for a narrow peak between the points. */
    double ceiling() {
        double ceiling = highest;
        for (int i = 1; i < DEGREE; i++) {
            double upper = (values[i - 1] - values[i]) / (point(i - 1) - point(i));
            double lower = (values[i] - values[i + 1]) / (point(i) - point(i + 1));
            double bend = (upper - lower) / (point(i - 1) - point(i + 1));
            boolean turns =
                    upper + bend * (point(i - 1) - point(i)) < 0 && lower - bend * (point(i) - point(i + 1)) > 0;
            if (turns) {
                ceiling = Math.max(
                        ceiling, values[i] + Math.abs(values[i - 1] - values[i]) + Math.abs(values[i + 1] - values[i]));
            }
        }
        return ceiling;
    }
}
