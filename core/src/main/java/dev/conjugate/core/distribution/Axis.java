package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Chart;
import java.util.List;

/**
 * A change of variable from x to an unbounded y, in which rankings and contrasts are integrated. In y, a density that is
 * unbounded at 0 or 1, or has a power tail, is smooth with exponential tails. An axis is 0 at the centre of one law, so
 * that doubles resolve that law however narrow it is. Outside this library, an axis is only for passing on: see
 * {@link Continuous#axis()}.
 */
public sealed interface Axis permits LogitAxis, LogAxis, LineAxis {
    /** The axis that covers the support of all the laws, centred on the reference. */
    static Axis around(Continuous reference, List<? extends Continuous> laws) {
        if (laws.stream().anyMatch(law -> law.getSupportLowerBound() < 0)) {
            return LineAxis.around(reference);
        }
        return laws.stream().allMatch(law -> law.getSupportUpperBound() <= 1)
                ? LogitAxis.around(reference)
                : LogAxis.around(reference);
    }

    /** The axis of this kind that is centred on a law. */
    Axis centredOn(Continuous law);

    /** The same axis moved to a law's location, if the law has one and this axis is a location family's too. */
    default Axis movedTo(Continuous law) {
        return this;
    }

    /** The law in this coordinate. It is exact if the law has an axis of this kind, else found from its values. */
    @SuppressWarnings("exports") // for the decision package
    Chart chart(Continuous law);

    /** Where a law lies, on a scale that all axes of this kind share but for a shift. */
    default double position(Continuous law) {
        return chart(law).landmark(0);
    }

    /** How wide a law is, on the scale of the positions. */
    default double width(Continuous law) {
        Chart own = centredOn(law).chart(law);
        return own.landmark(1) - own.landmark(-1);
    }

    /** The point halfway between two others, on the scale of the positions. */
    default double midway(double y1, double y2) {
        return y1 / 2 + y2 / 2;
    }

    /** The mean of this axis's own law less that of another, with the digits that close means would lose. */
    default double meanGap(Continuous own, Continuous other) {
        return own.getMean() - other.getMean();
    }

    /** The value x at y. */
    double value(double y);

    /** The y at the value x. */
    double coordinate(double x);

    /** log dx/dy. */
    double logStretch(double y);

    /** The coordinate of x + amount, without rounding x; infinite if that leaves the axis. */
    double plus(double y, double amount);

    /** The coordinate of x exp(logFactor); infinite if that leaves the axis. */
    default double times(double y, double logFactor) {
        return coordinate(value(y) * Math.exp(logFactor));
    }
}
