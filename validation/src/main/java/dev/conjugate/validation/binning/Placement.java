package dev.conjugate.validation.binning;

import dev.conjugate.core.distribution.Tails;
import org.jspecify.annotations.Nullable;

/** Places a rounded pivot at random within its interval, by the exact law. */
final class Placement {
    private static final int REMEMBERED = 256;

    // Where the interval lies in the upper half, probabilities are of the upper tail.
    private record Span(double low, double high, boolean upperHalf, double outer, double inner) {}

    private final Tails law;
    // Coarse rounding makes for few different intervals, and a cdf costs far more than a look-up.
    private final @Nullable Span[] spans = new Span[REMEMBERED];

    private int cell;
    private double tail;

    Placement(Tails law) {
        this.law = law;
    }

    /** Chooses a place, with {@code uniform} in (0, 1]. */
    void place(double low, double high, double uniform) {
        int slot =
                (int) (((Double.doubleToLongBits(low) + Double.doubleToLongBits(high)) * 0x9e3779b97f4a7c15L) >>> 56);
        Span span = spans[slot];
        if (span == null || span.low != low || span.high != high) {
            span = span(low, high);
            spans[slot] = span;
        }
        double probability = span.outer + uniform * (span.inner - span.outer);
        int fromOuterEnd = Cells.withMassBelow(probability);
        cell = span.upperHalf ? Cells.COUNT - 1 - fromOuterEnd : fromOuterEnd;
        tail = Math.min(probability, Math.max(1 - probability, Math.ulp(1.0)));
    }

    int cell() {
        return cell;
    }

    /** The probability of a place further out than the last one chosen. */
    double tail() {
        return tail;
    }

    private Span span(double low, double high) {
        double below = low == Double.NEGATIVE_INFINITY ? 0 : low == Double.POSITIVE_INFINITY ? 1 : law.below(low);
        if (below > 0.5) {
            return new Span(low, high, true, above(high), above(low));
        }
        return new Span(
                low,
                high,
                false,
                below,
                high == Double.NEGATIVE_INFINITY ? 0 : high == Double.POSITIVE_INFINITY ? 1 : law.below(high));
    }

    private double above(double x) {
        return x == Double.POSITIVE_INFINITY ? 0 : law.above(x);
    }
}
