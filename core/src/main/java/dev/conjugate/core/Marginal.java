package dev.conjugate.core;

import dev.conjugate.core.distribution.Continuous;
import java.util.Optional;

/**
 * The belief about one parameter. A moment is NaN if it is undefined, and infinite if it diverges.
 *
 * @param name such as {@code p}, {@code p[red]} or {@code covariance[A,B]}
 * @param law empty only for an off-diagonal covariance, which has no closed form
 */
public record Marginal(String name, double mean, double sd, Optional<Continuous> law) {
    /** The marginal with the moments of its law. */
    public static Marginal of(String name, Continuous law) {
        return new Marginal(name, law.getMean(), law.standardDeviation(), Optional.of(law));
    }
}
