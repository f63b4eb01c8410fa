package dev.conjugate.core.decision;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.core.math.Checks;

/**
 * The law of the difference or the ratio of two independent variables, by quadrature. Probabilities have about nine
 * significant digits down to 1e-40. Laws whose values overflow or round together are refused with an
 * {@link ArithmeticException}.
 */
public abstract class Contrast {
    /** A ratio to a variable that is less surely positive has tails that say little about the numerator. */
    static final double SURELY = 0.999;

    Contrast() {}

    /** The law of a - b. */
    public static Contrast difference(Continuous a, Continuous b) {
        return new ShiftContrast(a, b, false);
    }

    /** The law of a / b, where b is positive with probability 0.999 or more. */
    public static Contrast ratio(Continuous a, Continuous b) {
        if (!isSurelyPositive(b)) {
            throw new IllegalArgumentException("a ratio needs a denominator that is positive with probability " + SURELY
                    + " or more, but for " + b + " that is " + (float) b.survivalProbability(0));
        }
        return arePositive(a, b) ? new ShiftContrast(a, b, true) : new SignedRatio(a, b);
    }

    static boolean isSurelyPositive(Continuous law) {
        return law.getSupportLowerBound() >= 0 || law.survivalProbability(0) >= SURELY;
    }

    static boolean arePositive(Continuous a, Continuous b) {
        return a.getSupportLowerBound() >= 0 && b.getSupportLowerBound() >= 0;
    }

    /** The probability that the contrast is at most x. */
    public final double cumulativeProbability(double x) {
        return tail(checked(x), true);
    }

    /** The probability that the contrast is above x. */
    public final double survivalProbability(double x) {
        return tail(checked(x), false);
    }

    /** The point with half of the probability on each side. */
    public final double median() {
        return quantile(0.5, true);
    }

    /** The interval with probability {@code level} that leaves equal tails. */
    public final Interval interval(double level) {
        double outside = (1 - Checks.fraction("level", level)) / 2;
        return new Interval(quantile(outside, true), quantile(outside, false));
    }

    abstract double tail(double x, boolean lower);

    /** The point at which that tail is p. */
    abstract double quantile(double p, boolean lower);

    /** The law of the exponential of this contrast. */
    final Contrast exp() {
        Contrast log = this;
        return new Contrast() {
            @Override
            double tail(double x, boolean lower) {
                return log.tail(Math.log(Math.max(x, 0)), lower);
            }

            @Override
            double quantile(double p, boolean lower) {
                return Math.exp(log.quantile(p, lower));
            }
        };
    }

    private static double checked(double x) {
        if (Double.isNaN(x)) {
            throw Checks.failure("x", "a number", x);
        }
        return x;
    }
}
