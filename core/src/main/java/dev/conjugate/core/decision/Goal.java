package dev.conjugate.core.decision;

/** Which end of the scale is best. */
public enum Goal {
    /** Larger is better, as for a conversion rate. */
    HIGHEST,
    /** Smaller is better, as for a failure rate. */
    LOWEST
}
