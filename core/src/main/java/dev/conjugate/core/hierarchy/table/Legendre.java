package dev.conjugate.core.hierarchy.table;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/** The Gauss-Legendre rule of 20 nodes between -1 and 1, and the series through values at those nodes. */
public final class Legendre {
    public static final int NODES = 20;

    private static final double[] ABSCISSAS = new double[NODES];
    private static final double[] WEIGHTS = new double[NODES];
    /** What the value at each node adds to each coefficient. */
    private static final double[][] ANALYSIS = new double[NODES][NODES];

    /** The coefficient of each power in each Legendre polynomial. */
    private static final double[][] POWERS = new double[NODES + 1][NODES + 1];

    // P[n + 1] = RISE[n] x P[n] - FALL[n] P[n - 1]
    private static final double[] RISE = new double[NODES + 2];
    private static final double[] FALL = new double[NODES + 2];

    static {
        Arrays.setAll(RISE, n -> (2.0 * n + 1) / (n + 1));
        Arrays.setAll(FALL, n -> n / (n + 1.0));
        POWERS[0][0] = 1;
        POWERS[1][1] = 1;
        for (int n = 1; n < NODES; n++) {
            for (int k = 0; k <= n + 1; k++) {
                POWERS[n + 1][k] = (k == 0 ? 0 : RISE[n] * POWERS[n][k - 1]) - FALL[n] * POWERS[n - 1][k];
            }
        }
        double[] p = new double[NODES + 1];
        for (int i = 0; i < NODES; i++) {
            double x = -Math.cos(Math.PI * (i + 0.75) / (NODES + 0.5));
            double slope = 0;
            for (int step = 0; step < 8; step++) {
                p[0] = 1;
                p[1] = x;
                for (int n = 1; n < NODES; n++) {
                    p[n + 1] = RISE[n] * x * p[n] - FALL[n] * p[n - 1];
                }
                slope = NODES * (x * p[NODES] - p[NODES - 1]) / (x * x - 1);
                x -= p[NODES] / slope;
            }
            ABSCISSAS[i] = x;
            WEIGHTS[i] = 2 / ((1 - x * x) * slope * slope);
            for (int n = 0; n < NODES; n++) {
                ANALYSIS[i][n] = (n + 0.5) * WEIGHTS[i] * p[n];
            }
        }
    }

    private Legendre() {}

    /** The nodes rise with i. */
    public static double node(int i) {
        return ABSCISSAS[i];
    }

    /** A node of the rule on another interval. */
    public static double node(int i, double from, double to) {
        return (from / 2 + to / 2) + (to / 2 - from / 2) * ABSCISSAS[i];
    }

    /** A function's values at the nodes of an interval. */
    public static double[] sample(DoubleUnaryOperator f, double from, double to) {
        double[] values = new double[NODES];
        for (int i = 0; i < NODES; i++) {
            values[i] = f.applyAsDouble(node(i, from, to));
        }
        return values;
    }

    /** The weights sum to 2. */
    public static double weight(int i) {
        return WEIGHTS[i];
    }

    /** The coefficients of the polynomial with these values at the nodes. */
    public static double[] series(double[] values) {
        double[] series = new double[NODES];
        // A large common level would leave its rounding in every coefficient.
        double level = values[NODES / 2];
        for (int i = 0; i < NODES; i++) {
            double value = values[i] - level;
            double[] shares = ANALYSIS[i];
            for (int n = 0; n < NODES; n++) {
                series[n] += value * shares[n];
            }
        }
        series[0] += level;
        return series;
    }

    /** The size of the last two terms, which estimates the error of the series. */
    public static double error(double[] series) {
        return Math.abs(series[NODES - 1]) + Math.abs(series[NODES - 2]);
    }

    /** The series of the integral from -1. */
    public static double[] integral(double[] series) {
        double[] integral = new double[NODES + 1];
        integral[0] = series[0];
        integral[1] = series[0];
        for (int n = 1; n < NODES; n++) {
            double share = series[n] / (2 * n + 1);
            integral[n + 1] += share;
            integral[n - 1] -= share;
        }
        return integral;
    }

    /** A series as powers of x, for {@link #at}. That loses no digits that count if its terms fall quickly. */
    public static double[] powers(double[] series) {
        double[] powers = new double[NODES + 1];
        for (int n = series.length - 1; n >= 0; n--) {
            double[] own = POWERS[n];
            for (int k = n & 1; k <= n; k += 2) {
                powers[k] += series[n] * own[k];
            }
        }
        return powers;
    }

    /** The polynomial with these powers, by four Horner schemes that the processor runs side by side. */
    public static double at(double[] powers, double x) {
        double square = x * x;
        double fourth = square * square;
        double a = powers[NODES];
        double b = 0;
        double c = 0;
        double d = 0;
        for (int k = NODES - 4; k >= 0; k -= 4) {
            a = a * fourth + powers[k];
            b = b * fourth + powers[k + 1];
            c = c * fourth + powers[k + 2];
            d = d * fourth + powers[k + 3];
        }
        return (a + b * x) + (c + d * x) * square;
    }
}
