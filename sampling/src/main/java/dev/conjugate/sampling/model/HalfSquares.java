package dev.conjugate.sampling.model;

import dev.conjugate.sampling.support.Points;

/** Subtracts half the square of linear combinations of columns from a log density, in as few passes as their terms allow. */
final class HalfSquares {
    private final double[] logDensity;
    private final double[] partial;
    private final int count;
    // Up to two terms are held back, to be added in the pass that squares. Any others are summed in partial.
    private double firstFactor;
    private double[] first;
    private double secondFactor;
    private double[] second;

    HalfSquares(Points points, double[] logDensity) {
        this.logDensity = logDensity;
        partial = points.scratch(0);
        count = points.size();
        first = partial;
        second = partial;
    }

    /** Adds a term to the current combination. */
    void add(double factor, double[] column) {
        if (factor == 0) {
            return;
        }
        if (firstFactor == 0) {
            firstFactor = factor;
            first = column;
            return;
        }
        if (secondFactor != 0) {
            combine(firstFactor, first, secondFactor, second, partial, count);
            firstFactor = 1;
            first = partial;
        }
        secondFactor = factor;
        second = column;
    }

    /** Ends the current combination. */
    void subtract() {
        if (firstFactor != 0) {
            double root = Math.sqrt(0.5);
            double[] other = secondFactor == 0 ? first : second;
            subtractSquare(root * firstFactor, first, root * secondFactor, other, logDensity, count);
        }
        firstFactor = 0;
        secondFactor = 0;
    }

    private static void combine(double a, double[] x, double b, double[] y, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = a * x[i] + b * y[i];
        }
    }

    private static void subtractSquare(double a, double[] x, double b, double[] y, double[] logDensity, int count) {
        for (int i = 0; i < count; i++) {
            double sum = a * x[i] + b * y[i];
            logDensity[i] -= sum * sum;
        }
    }
}
