package dev.conjugate.cli.report.plot;

import dev.conjugate.core.distribution.Tails;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Splits a law of several modes at its valleys. A valley is where evenly spaced probabilities have far-apart quantiles. */
final class Hills {
    private static final int STEPS = 250;

    /** How many times lower than the peaks on both sides a valley is. */
    private static final double DEPTH = 3;

    private Hills() {}

    /** Each hill as a law of its own; none for a law of one mode. A mode with less than about 1% of the probability is not found. */
    static List<Quantity> of(Quantity law) {
        double[] quantiles = IntStream.range(0, STEPS)
                .mapToDouble(i -> law.law().quantileBelow((i + 0.5) / STEPS))
                .toArray();
        List<Quantity> hills = new ArrayList<>();
        int start = 0;
        int valley = 0;
        double tightest = Double.POSITIVE_INFINITY;
        for (int i = 0; i + 1 < STEPS; i++) {
            double gap = gap(quantiles, i);
            if (gap(quantiles, valley) > DEPTH * Math.max(tightest, gap)) {
                hills.add(hill(law, start, valley));
                start = valley + 1;
                tightest = Double.POSITIVE_INFINITY;
            }
            valley = gap < tightest || gap > gap(quantiles, valley) ? i : valley;
            tightest = Math.min(tightest, gap);
        }
        if (start > 0) {
            hills.add(hill(law, start, STEPS - 1));
        }
        return hills;
    }

    /** Those that are peaks, and not spikes at an end of the support, which no close-up could show. */
    static Stream<Quantity> inner(Quantity law) {
        return of(law).stream()
                .filter(hill -> Math.min(hill.median() - law.lower(), law.upper() - hill.median())
                        > hill.interval(0.5).width() + 1 / Scale.LARGEST);
    }

    /** Gaps of a few doubles differ by rounding alone. */
    private static double gap(double[] quantiles, int i) {
        return Math.max(quantiles[i + 1] - quantiles[i], 16 * Math.ulp(quantiles[i]));
    }

    private static Quantity hill(Quantity whole, int first, int last) {
        var part = new Slice(whole.law(), (first + 0.5) / STEPS, (last + 0.5) / STEPS);
        return new Quantity(whole.name(), part, whole.lower(), whole.upper(), Double.NaN, Double.NaN);
    }

    /** A law between two of its quantiles. */
    private record Slice(Tails whole, double from, double to) implements Tails {
        @Override
        public double below(double x) {
            return Math.max(0, Math.min(1, (whole.below(x) - from) / (to - from)));
        }

        @Override
        public double above(double x) {
            return 1 - below(x);
        }

        @Override
        public double quantileBelow(double p) {
            return whole.quantileBelow(from + p * (to - from));
        }

        @Override
        public double quantileAbove(double p) {
            return quantileBelow(1 - p);
        }
    }
}
