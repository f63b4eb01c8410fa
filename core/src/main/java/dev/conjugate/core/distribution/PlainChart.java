package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Chart;
import dev.conjugate.core.math.LogitBeta.Tail;
import dev.conjugate.core.math.StandardNormal;

/** Any law on any axis, by converting y back to x. It loses whatever probability lies where x overflows or rounds. */
record PlainChart(Continuous law, Axis axis) implements Chart {
    /** The chart of a law that has no axis of this kind. The components of a mixture may have. */
    static Chart unlessMixed(Continuous law, Axis axis) {
        return law instanceof ContinuousMixture mixture ? mixture.chart(axis) : new PlainChart(law, axis);
    }

    @Override
    public double logDensity(double y) {
        double own = law.logDensity(axis.value(y));
        return Double.isInfinite(own) ? Double.NEGATIVE_INFINITY : own + axis.logStretch(y);
    }

    @Override
    public Tail tail(double y, boolean lower) {
        double x = axis.value(y);
        return new Tail(lower ? law.logCumulativeProbability(x) : law.logSurvivalProbability(x), logDensity(y));
    }

    /** The quantile that a Normal law has this many standard deviations from its mean. */
    @Override
    public double landmark(double widths) {
        double tail = Math.max(StandardNormal.below(-Math.abs(widths)), Double.MIN_NORMAL);
        double x = widths < 0 ? law.inverseCumulativeProbability(tail) : law.inverseSurvivalProbability(tail);
        // No two doubles are further apart than this on a log scale.
        return Math.max(-1500, Math.min(1500, axis.coordinate(x)));
    }
}
