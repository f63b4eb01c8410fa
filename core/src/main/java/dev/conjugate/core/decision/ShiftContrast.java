package dev.conjugate.core.decision;

import dev.conjugate.core.distribution.Axis;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.math.Chart;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.apache.commons.numbers.core.DD;

/** A difference, or a ratio of positive variables: either is a shift along an axis that the two laws share. */
final class ShiftContrast extends Contrast {
    private final boolean ratio;
    private final Axis axis;

    /** The difference of the two locations, if the laws are measured from those; else 0. */
    private final DD offset;

    // One law's density is integrated against the other's tail.
    private final boolean overB;
    private final Convolution convolution;
    private final Chart other;
    private final double[] otherLadder;
    private final double tolerance;

    // Guesses at the median and sd of the shift.
    private final double centre;
    private final double spread;

    ShiftContrast(Continuous a, Continuous b, boolean ratio) {
        this.ratio = ratio;

        overB = roughness(b, a) <= roughness(a, b);
        Continuous integrated = overB ? b : a;
        axis = Axis.around(integrated, List.of(a, b));
        Chart density = axis.chart(integrated);
        // Two narrow laws far apart are both resolved if each is measured from its own location.
        Axis otherAxis = axis.movedTo(overB ? a : b);
        other = otherAxis.chart(overB ? a : b);
        DD apart = otherAxis.equals(axis) ? DD.ZERO : DD.ofDifference(otherAxis.value(0), axis.value(0));
        offset = overB ? apart : apart.negate();
        Chart.held(offset.hi());
        convolution = new Convolution(density);
        otherLadder = Convolution.ladderOf(other);
        // For two narrow laws far apart, rounding y makes the integrand noisy, so the tolerance must allow for it.
        double far = other.landmark(0);
        double logRounding = Math.log(Math.ulp(1 + Math.abs(far))) + logScale(far);
        double noise = 16 * Math.exp(logRounding - Math.max(logSpread(other), logSpread(density)));
        tolerance = 1e-11 + (noise > 0 ? Math.min(1e-4, noise) : 0);
        double near = density.landmark(0);
        double gap = ratio ? Math.log(axis.value(far) / axis.value(near)) : axis.value(far) - axis.value(near);
        centre = overB ? gap : -gap;
        spread = Math.hypot(Math.exp(logSpread(other)), Math.exp(logSpread(density))) / 2;
    }

    /** How many ends of a law's support lie inside the other's, where its density may be unbounded on their axis. */
    static int roughness(Continuous law, Continuous other) {
        return (law.getSupportLowerBound() > other.getSupportLowerBound() ? 1 : 0)
                + (law.getSupportUpperBound() < other.getSupportUpperBound() ? 2 : 0);
    }

    @Override
    double tail(double x, boolean lower) {
        return probability(toShift(x), lower, Convolution.NEGLIGIBLE);
    }

    @Override
    double quantile(double p, boolean lower) {
        double shift = Convolution.quantile((x, floor) -> probability(x, lower, floor), p, lower, centre, spread);
        return ratio ? Math.exp(shift) : (shift + offset.lo()) + offset.hi();
    }

    /** A contrast as the amount to add, or as the log of the factor. */
    private double toShift(double x) {
        return ratio ? Math.log(Math.max(x, 0)) : (x - offset.hi()) - offset.lo();
    }

    private double probability(double shift, boolean lower, double floor) {
        if (Double.isInfinite(shift)) {
            return (shift == Double.POSITIVE_INFINITY) == lower ? 1 : 0;
        }
        double toOther = overB ? shift : -shift;
        // The other law's landmarks, and the two ends of the axis, where its tail may have a cusp.
        DoubleStream features = DoubleStream.concat(Arrays.stream(otherLadder), DoubleStream.of(-1e4, 1e4))
                .map(y -> move(y, -toOther));
        return convolution.mean(
                y -> other.tail(move(y, toOther), lower == overB).logProbability(), features, tolerance, floor);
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
