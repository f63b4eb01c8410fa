package dev.conjugate.validation.score;

import java.util.Locale;
import java.util.OptionalDouble;

/**
 * What one run of a sampler cost. A figure that is not known is empty.
 *
 * @param seconds with warm-up; {@code clock} says what else they hold
 * @param densities evaluations of the density without its gradient
 * @param countsLackWarmUp whether the counts leave the warm-up out, because the files do
 */
public record Cost(
        OptionalDouble seconds,
        Clock clock,
        OptionalDouble gradients,
        OptionalDouble densities,
        boolean countsLackWarmUp) {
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
            new Cost(OptionalDouble.empty(), Clock.NONE, OptionalDouble.empty(), OptionalDouble.empty(), false);

    /** A figure of zero was not measured, or is below what its clock can show, so it counts as not known. */
    public Cost {
        seconds = positive(seconds);
        clock = seconds.isPresent() ? clock : Clock.NONE;
        gradients = positive(gradients);
        densities = positive(densities);
        countsLackWarmUp &= gradients.isPresent() || densities.isPresent();
    }

    public static Cost ofTime(double seconds, Clock clock) {
        return new Cost(OptionalDouble.of(seconds), clock, OptionalDouble.empty(), OptionalDouble.empty(), false);
    }

    /** These figures, with another source's in place of a time that is not known and of counts that are not whole. */
    public Cost or(Cost other) {
        Cost timed = seconds.isPresent() ? this : other;
        Cost counted = other.hasCounts() && (!hasCounts() || countsLackWarmUp) ? other : this;
        return new Cost(timed.seconds, timed.clock, counted.gradients, counted.densities, counted.countsLackWarmUp);
    }

    /** The cost of two parts of a run. A figure is known only if it is for both. */
    public Cost plus(Cost other) {
        return new Cost(
                clock == other.clock ? sum(seconds, other.seconds) : OptionalDouble.empty(),
                clock,
                sum(gradients, other.gradients),
                sum(densities, other.densities),
                countsLackWarmUp || other.countsLackWarmUp);
    }

    private boolean hasCounts() {
        return gradients.isPresent() || densities.isPresent();
    }

    private static OptionalDouble sum(OptionalDouble a, OptionalDouble b) {
        return OptionalDouble.of(a.orElse(Double.NaN) + b.orElse(Double.NaN));
    }

    private static OptionalDouble positive(OptionalDouble figure) {
        return figure.stream()
                .filter(value -> value > 0 && Double.isFinite(value))
                .findAny();
    }
}
