package dev.conjugate.core.decision;

import dev.conjugate.core.distribution.Axis;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.core.math.Chart;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Quadrature;
import dev.conjugate.core.math.Roots;
import dev.conjugate.core.math.StandardNormal;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.apache.commons.numbers.core.DD;

/**
 * The law of the difference or the ratio of two independent variables, by quadrature. Probabilities have about nine
 * significant digits down to 1e-40. Laws whose values overflow or round together are refused with an
 * {@link ArithmeticException}.
 */
public final class Contrast {
    private static final double NEGLIGIBLE = 1e-50;

    private final boolean ratio;
    private final Axis axis;

    /** The difference of the two locations, if the laws are measured from those; else 0. */
    private final DD offset;

    // One law's density is integrated against the other's tail.
    private final boolean overB;
    private final Chart density;
    private final Chart other;
    private final double[] densityLadder;
    private final double[] otherLadder;
    private final double tolerance;

    private Contrast(Continuous a, Continuous b, boolean ratio) {
        this.ratio = ratio;

        overB = roughness(b, a) <= roughness(a, b);
        Continuous integrated = overB ? b : a;
        axis = Axis.around(integrated, List.of(a, b));
        density = axis.chart(integrated);
        // Two narrow laws far apart are both resolved if each is measured from its own location.
        Axis otherAxis = axis.movedTo(overB ? a : b);
        other = otherAxis.chart(overB ? a : b);
        DD apart = otherAxis.equals(axis) ? DD.ZERO : DD.ofDifference(otherAxis.value(0), axis.value(0));
        offset = overB ? apart : apart.negate();
        Chart.held(offset.hi());
        DoubleUnaryOperator limit = y -> Math.log(NEGLIGIBLE);
        densityLadder = density.ladder(limit, limit);
        otherLadder = other.ladder(limit, limit);
        double mass = Quadrature.integrate(y -> Math.exp(density.logDensity(y)), densityLadder, 1e-9, 0);
        if (!(Math.abs(mass - 1) < 1e-6)) {
            throw Chart.beyondDoubles();
        }

        // For two narrow laws far apart, rounding y makes the integrand noisy, so the tolerance must allow for it.
        double far = other.landmark(0);
        double logRounding = Math.log(Math.ulp(1 + Math.abs(far))) + logScale(far);
        double noise = 16 * Math.exp(logRounding - Math.max(logSpread(other), logSpread(density)));
        tolerance = 1e-11 + (noise > 0 ? Math.min(1e-4, noise) : 0);
    }

    /** The law of a - b. */
    public static Contrast difference(Continuous a, Continuous b) {
        return new Contrast(a, b, false);
    }

    /** The law of a / b, for positive variables. */
    public static Contrast ratio(Continuous a, Continuous b) {
        for (Continuous law : List.of(a, b)) {
            if (law.getSupportLowerBound() < 0) {
                throw new IllegalArgumentException("a ratio needs positive variables, but " + law + " can be negative");
            }
        }
        return new Contrast(a, b, true);
    }

    /** How many ends of a law's support lie inside the other's, where its density may be unbounded on their axis. */
    static int roughness(Continuous law, Continuous other) {
        return (law.getSupportLowerBound() > other.getSupportLowerBound() ? 1 : 0)
                + (law.getSupportUpperBound() < other.getSupportUpperBound() ? 2 : 0);
    }

    /** The probability that the contrast is at most x. */
    public double cumulativeProbability(double x) {
        return probability(toShift(x), true);
    }

    /** The probability that the contrast is above x. */
    public double survivalProbability(double x) {
        return probability(toShift(x), false);
    }

    /** The point with half of the probability on each side. */
    public double median() {
        return quantile(0.5, true);
    }

    /** The interval with probability {@code level} that leaves equal tails. */
    public Interval interval(double level) {
        double outside = (1 - Checks.fraction("level", level)) / 2;
        return new Interval(quantile(outside, true), quantile(outside, false));
    }

    private double quantile(double p, boolean lower) {
        double z = StandardNormal.quantile(p);
        // On the Normal scale the tail is close to a straight line.
        DoubleUnaryOperator miss = shift -> (lower ? 1 : -1) * (StandardNormal.quantile(probability(shift, lower)) - z);
        double shift = Math.abs(miss.applyAsDouble(0)) < 1e-13 ? 0 : Roots.anywhere(miss);
        return ratio ? Math.exp(shift) : (shift + offset.lo()) + offset.hi();
    }

    /** A contrast as the amount to add, or as the log of the factor. */
    private double toShift(double x) {
        if (Double.isNaN(x)) {
            throw Checks.failure("x", "a number", x);
        }
        return ratio ? Math.log(Math.max(x, 0)) : (x - offset.hi()) - offset.lo();
    }

    private double probability(double shift, boolean lower) {
        if (Double.isInfinite(shift)) {
            return (shift == Double.POSITIVE_INFINITY) == lower ? 1 : 0;
        }
        double toOther = overB ? shift : -shift;
        var span = new Interval(densityLadder[0], densityLadder[densityLadder.length - 1]);
        // The other law's landmarks, and the two ends of the axis, where its tail may have a cusp.
        DoubleStream features = DoubleStream.concat(Arrays.stream(otherLadder), DoubleStream.of(-1e4, 1e4))
                .map(y -> move(y, -toOther))
                .filter(span::contains);
        double[] breakpoints = DoubleStream.concat(Arrays.stream(densityLadder), features)
                .sorted()
                .distinct()
                .toArray();
        DoubleUnaryOperator integrand = y -> {
            double moved = move(y, toOther);
            return Math.exp(
                    density.logDensity(y) + other.tail(moved, lower == overB).logProbability());
        };
        return Math.min(1, Chart.held(Quadrature.integrate(integrand, breakpoints, tolerance, NEGLIGIBLE)));
    }

    /** The relative gap at which quadrature stops splitting. */
    double tolerance() {
        return tolerance;
    }

    private double move(double y, double shift) {
        return ratio ? axis.times(y, shift) : axis.plus(y, shift);
    }

    /** The log of how far the contrast moves for a unit step of the coordinate. */
    private double logScale(double y) {
        return axis.logStretch(y) - (ratio ? Math.log(axis.value(y)) : 0);
    }

    private double logSpread(Chart chart) {
        return Math.log(chart.landmark(1) - chart.landmark(-1)) + logScale(chart.landmark(0));
    }
}
