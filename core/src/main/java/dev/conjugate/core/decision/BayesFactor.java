package dev.conjugate.core.decision;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.math.Checks;

/** Bayes factors against a point null. */
public final class BayesFactor {
    private BayesFactor() {}

    /**
     * The log Bayes factor for the prior against "the parameter equals {@code point}": positive values are evidence
     * against the point. By Savage and Dickey it is the log of the prior density over the posterior density there.
     *
     * @throws IllegalArgumentException if both densities are zero at the point, or both unbounded
     */
    public static double logAgainstPoint(Continuous prior, Continuous posterior, double point) {
        double log = prior.logDensity(Checks.finite("point", point)) - posterior.logDensity(point);
        if (Double.isNaN(log)) {
            throw Checks.failure("point", "where the prior density is positive and finite", point);
        }
        return log;
    }
}
