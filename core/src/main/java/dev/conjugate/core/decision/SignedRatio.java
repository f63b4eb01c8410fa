package dev.conjugate.core.decision;

import dev.conjugate.core.distribution.Axis;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.math.Chart;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/** The law of a / b where either may be negative. The density of b is integrated against a tail of a. */
final class SignedRatio extends Contrast {
    private final Continuous a;
    private final Axis axis;
    private final Convolution overB;

    /** Values of a between which its law is smooth. */
    private final double[] landmarks;

    private final double centre;
    private final double spread;
    private final double tolerance;

    SignedRatio(Continuous a, Continuous b) {
        this.a = a;
        axis = Axis.around(b, List.of(b));
        Chart chartB = axis.chart(b);
        overB = new Convolution(chartB);
        Axis axisA = Axis.around(a, List.of(a));
        Chart chartA = axisA.chart(a);
        landmarks =
                Arrays.stream(Convolution.ladderOf(chartA)).map(axisA::value).toArray();
        double middleA = axisA.value(chartA.landmark(0));
        double middleB = axis.value(chartB.landmark(0));
        centre = middleA / middleB;
        spread = Math.hypot(width(axisA, chartA), centre * width(axis, chartB)) / Math.abs(middleB);
        // The values of narrow laws far from 0 are rounded, which makes the integrand noisy.
        double noise = 16 * Math.ulp(middleA) / width(axisA, chartA);
        tolerance = 1e-11 + (noise > 0 ? Math.min(1e-4, noise) : 0);
    }

    private static double width(Axis axis, Chart chart) {
        return (axis.value(chart.landmark(1)) - axis.value(chart.landmark(-1))) / 2;
    }

    @Override
    double tail(double x, boolean lower) {
        return tail(x, lower, Convolution.NEGLIGIBLE);
    }

    @Override
    double quantile(double p, boolean lower) {
        return Convolution.quantile((x, floor) -> tail(x, lower, floor), p, lower, centre, spread);
    }

    /** The probability that a is above, or if {@code lower} below, b + share |b|. */
    double beyondShare(double share, boolean lower) {
        return probability(new Side(1 + share, lower), new Side(1 - share, lower), Convolution.NEGLIGIBLE);
    }

    private double tail(double x, boolean lower, double floor) {
        if (Double.isInfinite(x)) {
            return (x > 0) == lower ? 1 : 0;
        }
        // Multiplying by a negative b turns the inequality round.
        return probability(new Side(x, lower), new Side(x, !lower), floor);
    }

    /** The event that a is below, or else above, factor times b. */
    private record Side(double factor, boolean lower) {}

    private double probability(Side ifPositive, Side ifNegative, double floor) {
        DoubleStream features = Arrays.stream(landmarks)
                .flatMap(x -> DoubleStream.of(Math.max(0, x / ifPositive.factor), Math.min(0, x / ifNegative.factor)))
                .map(axis::coordinate);
        DoubleUnaryOperator logProbability = y -> {
            double b = axis.value(y);
            Side side = b < 0 ? ifNegative : ifPositive;
            double x = side.factor == 0 ? 0 : side.factor * b;
            return side.lower ? a.logCumulativeProbability(x) : a.logSurvivalProbability(x);
        };
        return overB.mean(
                logProbability, DoubleStream.concat(features, DoubleStream.of(axis.coordinate(0))), tolerance, floor);
    }
}
