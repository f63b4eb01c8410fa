package dev.conjugate.core.distribution;

import java.util.function.DoubleUnaryOperator;

/** Finds a whole number by interpolation, since each evaluation of a tail may cost an integral. */
final class CountSearch {
    private final DoubleUnaryOperator function;
    private double low = -1;
    private double high;
    private double atLow = Double.NEGATIVE_INFINITY;
    private double atHigh = Double.POSITIVE_INFINITY;

    private CountSearch(DoubleUnaryOperator function, double largest) {
        this.function = function;
        high = largest;
    }

    /** The first count at which an increasing function is not negative, or {@code largest} if there is none before. */
    static double firstNonNegative(DoubleUnaryOperator function, double start, double step, double largest) {
        CountSearch search = new CountSearch(function, largest);
        search.bracket(start, step);
        search.narrow();
        return search.high;
    }

    /** Steps away from the start, ever faster, until the sign changes. */
    private void bracket(double start, double step) {
        boolean down = probe(start);
        double distance = Math.max(step, Math.ulp(start));
        for (double growth = 2; ; growth *= 2) {
            double k = down ? start - distance : Math.min(start + distance, 1e300);
            if (k <= low || k >= high || probe(k) != down) {
                return;
            }
            distance *= growth;
        }
    }

    /** False position, with the Illinois rule against an end that sticks; bisection where that cannot work. */
    private void narrow() {
        boolean lastWasHigh = false;
        for (int i = 0; Double.isFinite(high) && high - low > Math.max(1, Math.ulp(low)); i++) {
            double k;
            if (high > 4 * (low + 2)) {
                k = Math.sqrt(low + 2) * Math.sqrt(high);
            } else if (i % 8 == 7 || !Double.isFinite(atHigh - atLow)) {
                k = low + (high - low) / 2;
            } else {
                k = low + (high - low) * (atLow / (atLow - atHigh));
            }
            double unit = Math.max(1, Math.ulp(low));
            boolean isHigh = probe(Math.max(low + unit, Math.min(high - unit, Math.rint(k))));
            if (isHigh && lastWasHigh) {
                atLow /= 2;
            } else if (!isHigh && !lastWasHigh) {
                atHigh /= 2;
            }
            lastWasHigh = isHigh;
        }
    }

    /** Moves one end of the bracket to k, and says whether it was the upper. */
    private boolean probe(double k) {
        double value = function.applyAsDouble(k);
        if (value >= 0) {
            high = k;
            atHigh = value;
        } else {
            low = k;
            atLow = value;
        }
        return value >= 0;
    }
}
