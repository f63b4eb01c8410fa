package dev.conjugate.validation.problem;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Tails;

/**
 * Where a parameter's natural values lie, which decides how much their rounding matters.
 *
 * @param spread its sd, or a robust stand-in where it has none; NaN, like the median, if its law is not known
 * @param unresolvedMass the probability of values so near a bound, or so large, that a double cannot tell them from it
 */
public record Parameter(String name, double lower, double upper, double median, double spread, double unresolvedMass) {
    private static final double QUARTILES_PER_SD = 1.349;

    /** Describes a parameter by its marginal law. */
    static Parameter of(String name, Tails law, double lower, double upper, double sd) {
        double spread =
                Double.isFinite(sd) ? sd : (law.quantileAbove(0.25) - law.quantileBelow(0.25)) / QUARTILES_PER_SD;
        double unresolved = law.below(nearLower(lower)) + law.above(nearUpper(upper));
        return new Parameter(name, lower, upper, law.quantileBelow(0.5), spread, unresolved);
    }

    static Parameter of(String name, Continuous law) {
        return of(name, law.tails(), law.getSupportLowerBound(), law.getSupportUpperBound(), law.standardDeviation());
    }

    static Parameter withoutLaw(String name, double lower, double upper) {
        return new Parameter(name, lower, upper, Double.NaN, Double.NaN, 0);
    }

    /** Values up to this one count as lying on the lower bound. */
    public static double nearLower(double bound) {
        return Double.isInfinite(bound) ? -1e300 : bound + Math.max(1e-300, 4096 * Math.ulp(bound));
    }

    /** Values from this one on count as lying on the upper bound. */
    public static double nearUpper(double bound) {
        return -nearLower(-bound);
    }

    /** Whether the value lies within the bounds, or on one. */
    public boolean allows(double value) {
        return value >= lower && value <= upper;
    }

    /** Whether rounding to the nearest double is too small to be noticed by any number of draws. */
    public boolean isResolvedByDoubles() {
        return unresolvedMass < 1e-13 && isWiderThanRounding();
    }

    /** Whether that holds at least away from the bounds. */
    public boolean isWiderThanRounding() {
        return Double.isNaN(median) || Math.ulp(median) < 1e-7 * spread;
    }
}
