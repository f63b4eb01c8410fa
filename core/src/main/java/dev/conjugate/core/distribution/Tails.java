package dev.conjugate.core.distribution;

import org.apache.commons.statistics.distribution.ContinuousDistribution;

/** A continuous law given by its two tails, so that neither is ever found by subtracting from 1. */
public interface Tails {
    /** The tails of any Commons Statistics distribution. */
    static Tails of(ContinuousDistribution law) {
        return new OwnTails(law);
    }
    /** P(X &le; x). */
    double below(double x);

    /** P(X &gt; x). */
    double above(double x);

    /** The x with P(X &le; x) = p. */
    double quantileBelow(double p);

    /** The x with P(X &gt; x) = p. */
    double quantileAbove(double p);
}
