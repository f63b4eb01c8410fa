package dev.conjugate.sampling.draws;

import dev.conjugate.sampling.support.Points;
import java.util.Arrays;

/**
 * The sums of w d and w d^2 over a block, for d = x - shift. The JIT does not vectorise a running sum of doubles, but it
 * does vectorise adding entries that are a constant distance apart, so the terms are folded to an eighth first.
 */
final class BlockSums {
    private static final int QUARTER = Points.CAPACITY / 4;
    private static final int EIGHTH = Points.CAPACITY / 8;

    private final double[] firsts = new double[Points.CAPACITY];
    private final double[] seconds = new double[Points.CAPACITY];
    private double first;
    private double second;

    void compute(double[] x, double shift, double[] weights, int count) {
        fillTerms(x, shift, weights, firsts, seconds, count);
        first = total(firsts, count);
        second = total(seconds, count);
    }

    double first() {
        return first;
    }

    double second() {
        return second;
    }

    private static void fillTerms(
            double[] x, double shift, double[] weights, double[] firsts, double[] seconds, int count) {
        for (int i = 0; i < count; i++) {
            double d = x[i] - shift;
            double weighted = weights[i] * d;
            firsts[i] = weighted;
            seconds[i] = weighted * d;
        }
    }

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
