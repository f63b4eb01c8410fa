package dev.conjugate.core.decision;

import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Continuous;
import java.util.List;

/**
 * An unbounded coordinate y that several laws share. On it a density that is unbounded at 0 or 1, or has a power tail,
 * becomes smooth with exponential tails. It is 0 at a reference law, so doubles resolve that law however narrow it is.
 */
sealed interface Axis permits LogitAxis, LogAxis, LineAxis {
    /** A number this far below another on the log scale vanishes in their sum. */
    double NOTHING = 40;

    /** The axis that suits all the laws, centred on one of them. */
    static Axis around(Continuous reference, List<? extends Continuous> laws) {
        if (reference instanceof Beta beta && laws.stream().allMatch(Beta.class::isInstance)) {
            return new LogitAxis(beta.alpha(), beta.beta());
        }
        boolean positive = laws.stream().allMatch(law -> law.getSupportLowerBound() >= 0);
        return positive ? LogAxis.around(reference) : LineAxis.around(reference);
    }

    /** The axis of this kind that is centred on a law. */
    Axis centredOn(Continuous law);

    /** Where a law lies and how wide it is, on a scale that this kind of axis only shifts when it is centred anew. */
    record Spot(Continuous law, double position, double width) {}

    default Spot spot(Continuous law) {
        Chart own = centredOn(law).chart(law);
        return new Spot(law, chart(law).landmark(0), own.landmark(1) - own.landmark(-1));
    }

    /** The point halfway between two others, on the scale of the spots. */
    default double midway(double y1, double y2) {
        return y1 / 2 + y2 / 2;
    }

    /** The law in this coordinate. */
    Chart chart(Continuous law);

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
