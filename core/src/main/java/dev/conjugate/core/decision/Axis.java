package dev.conjugate.core.decision;

import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Continuous;
import java.util.List;

/**
 * An unbounded coordinate y that several laws share. On it a density that is unbounded at 0 or 1, or has a power tail,
 * becomes smooth with exponential tails. It is 0 at a reference law, so doubles resolve that law however narrow it is.
 */
sealed interface Axis permits LogitAxis, LogAxis, LineAxis {
    /** The axis that suits all the laws, centred on one of them. */
    static Axis around(Continuous reference, List<? extends Continuous> laws) {
        if (reference instanceof Beta beta && laws.stream().allMatch(Beta.class::isInstance)) {
            return new LogitAxis(beta.alpha(), beta.beta());
        }
        boolean positive = laws.stream().allMatch(law -> law.getSupportLowerBound() >= 0);
        return positive ? LogAxis.around(reference) : LineAxis.around(reference);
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
