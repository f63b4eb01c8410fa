package dev.conjugate.validation.score;

import java.util.Locale;
import java.util.OptionalDouble;

/**
 * What one run of a sampler cost. A figure that is not known is empty.
 *
 * @param seconds with warm-up; {@code clock} says what else they hold
 * @param gradients those spent on the draws that were kept, without warm-up
 * @param densities the same for evaluations of the density alone
 */
public record Cost(OptionalDouble seconds, Clock clock, OptionalDouble gradients, OptionalDouble densities) {
    /** Where seconds come from. Only those of one clock can be tested against each other. */
    public enum Clock {
        /** Stan's own times of warm-up and sampling, summed over the chains. */
        STAN,
        /** The {@code sampling_time} in ArviZ's file. */
        ARVIZ,
        /** What the program stated. */
        STATED,
        /** The time in the calls of a sampler in this JVM, on one thread. */
        JVM,
        /** From the start of a program to its end, with whatever it loads and compiles. */
        WALL,
        /** Nothing tells the seconds. */
        NONE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static final Cost UNKNOWN =
            new Cost(OptionalDouble.empty(), Clock.NONE, OptionalDouble.empty(), OptionalDouble.empty());

    /** A figure of zero was not measured, or is below what its clock can show, so it counts as not known. */
    public Cost {
        seconds = positive(seconds);
        clock = seconds.isPresent() ? clock : Clock.NONE;
        gradients = positive(gradients);
        densities = positive(densities);
    }

    public static Cost ofTime(double seconds, Clock clock) {
        return new Cost(OptionalDouble.of(seconds), clock, OptionalDouble.empty(), OptionalDouble.empty());
    }

    /** These figures, with another source's in place of those that are not known. */
    public Cost or(Cost other) {
        Cost timed = seconds.isPresent() ? this : other;
        return new Cost(
                timed.seconds,
                timed.clock,
                gradients.isPresent() ? gradients : other.gradients,
                densities.isPresent() ? densities : other.densities);
    }

    private static OptionalDouble positive(OptionalDouble figure) {
        return figure.stream()
                .filter(value -> value > 0 && Double.isFinite(value))
                .findAny();
    }
}
