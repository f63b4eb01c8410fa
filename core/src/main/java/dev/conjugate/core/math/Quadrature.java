package dev.conjugate.core.math;

import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.function.DoubleUnaryOperator;

/** Globally adaptive integration by the 15-point Kronrod rule, with the embedded 7-point Gauss rule for the error. */
public final class Quadrature {
    /** The number of nodes in a panel. */
    public static final int NODES = 15;

    private static final int MAX_SPLITS = 200;
    private static final double[] ABSCISSAS = {
        0.9914553711208126,
        0.9491079123427585,
        0.8648644233597691,
        0.7415311855993945,
        0.5860872354676911,
        0.4058451513773972,
        0.20778495500789848,
        0
    };
    private static final double[] KRONROD = {
        0.022935322010529224, 0.06309209262997856, 0.10479001032225019, 0.14065325971552592,
        0.1690047266392679, 0.19035057806478542, 0.20443294007529889, 0.20948214108472782
    };
    private static final double[] GAUSS = {
        0, 0.1294849661688697, 0, 0.27970539148927664, 0, 0.3818300505051189, 0, 0.4179591836734694
    };

    private Quadrature() {}

    /** The integral over one panel, and the distance between the two rules, which far exceeds its true error. */
    public record Panel(double from, double to, double value, double error) {
        /** Applies both rules to a function's values at the panel's nodes. */
        public static Panel of(double from, double to, double[] values) {
            double fine = 0;
            double coarse = 0;
            for (int i = 0; i < NODES; i++) {
                int mirrored = Math.min(i, NODES - 1 - i);
                fine += KRONROD[mirrored] * values[i];
                coarse += GAUSS[mirrored] * values[i];
            }
            double half = to / 2 - from / 2;
            return new Panel(from, to, half * fine, half * Math.abs(fine - coarse));
        }

        static Panel of(double from, double to, DoubleUnaryOperator function) {
            double[] values = new double[NODES];
            Arrays.setAll(values, i -> function.applyAsDouble(node(from, to, i)));
            return of(from, to, values);
        }
    }

    /** Node i of a panel, in increasing order. */
    public static double node(double from, double to, int i) {
        double offset = i < NODES / 2 ? -ABSCISSAS[i] : ABSCISSAS[NODES - 1 - i];
        return from / 2 + to / 2 + (to / 2 - from / 2) * offset;
    }

    /**
     * Integrates from the first of the increasing breakpoints to the last. They must be close enough that no feature of
     * the function hides between nodes. Splitting ends at the relative tolerance, or after a fixed effort where the
     * function's own rounding keeps that out of reach.
     */
    public static double integrate(DoubleUnaryOperator function, double[] breakpoints, double tolerance) {
        PriorityQueue<Panel> panels = new PriorityQueue<>((p, q) -> Double.compare(q.error, p.error));
        for (int i = 1; i < breakpoints.length; i++) {
            panels.add(Panel.of(breakpoints[i - 1], breakpoints[i], function));
        }
        for (int splits = 0; ; splits++) {
            double value = 0;
            double error = 0;
            for (Panel panel : panels) {
                value += panel.value;
                error += panel.error;
            }
            if (!(error > tolerance * Math.abs(value)) || splits == MAX_SPLITS) {
                return value;
            }
            Panel worst = panels.remove();
            double middle = worst.from / 2 + worst.to / 2;
            panels.add(Panel.of(worst.from, middle, function));
            panels.add(Panel.of(middle, worst.to, function));
        }
    }
}
