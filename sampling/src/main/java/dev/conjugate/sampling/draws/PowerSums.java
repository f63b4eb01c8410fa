package dev.conjugate.sampling.draws;

import dev.conjugate.sampling.support.Points;
import java.util.Arrays;

/** The sums of w, w d and w d^2 over some draws, where w is a weight and d the distance of a value from a shift. */
record PowerSums(double weight, double first, double second) {
    static final PowerSums ZERO = new PowerSums(0, 0, 0);

    private static final int QUARTER = Points.CAPACITY / 4;
    private static final int EIGHTH = Points.CAPACITY / 8;

    /** Over a column of the points, whose weights are known to add up to {@code weightSum}. Uses scratch 1 and 2. */
    static PowerSums of(Points points, double[] x, double shift, double[] weights, double weightSum) {
        double[] firsts = points.scratch(1);
        double[] seconds = points.scratch(2);
        for (int i = 0, count = points.size(); i < count; i++) {
            double d = x[i] - shift;
            double weighted = weights[i] * d;
            firsts[i] = weighted;
            seconds[i] = weighted * d;
        }
        return new PowerSums(weightSum, total(firsts, points.size()), total(seconds, points.size()));
    }

    PowerSums plus(PowerSums other) {
        return new PowerSums(weight + other.weight, first + other.first, second + other.second);
    }

    /** The sums after adding {@code move} to every d. */
    PowerSums moved(double move) {
        return new PowerSums(weight, first + move * weight, second + move * (2 * first + move * weight));
    }

    // The JIT does not vectorise a running sum of doubles, but it does vectorise adding entries a fixed distance apart.
    private static double total(double[] terms, int count) {
        Arrays.fill(terms, count, Points.CAPACITY, 0);
        for (int i = 0; i < QUARTER; i++) {
            terms[i] = (terms[i] + terms[i + QUARTER]) + (terms[i + 2 * QUARTER] + terms[i + 3 * QUARTER]);
        }
        for (int i = 0; i < EIGHTH; i++) {
            terms[i] += terms[i + EIGHTH];
        }
        double sum = 0;
        for (int i = 0; i < EIGHTH; i += 4) {
            sum += (terms[i] + terms[i + 1]) + (terms[i + 2] + terms[i + 3]);
        }
        return sum;
    }
}
