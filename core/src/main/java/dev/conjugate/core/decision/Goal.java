package dev.conjugate.core.decision;

/** Which end of the scale is best. */
public enum Goal {
    /** Larger is better, as for a conversion rate. */
    HIGHEST(1),
    /** Smaller is better, as for a failure rate. */
    LOWEST(-1);

    /** Turns values into ones of which the highest is best. */
    final int sign;

    Goal(int sign) {
        this.sign = sign;
    }
}
