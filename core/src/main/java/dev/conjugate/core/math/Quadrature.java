package dev.conjugate.core.math;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * Adaptive integration by the 15-point Kronrod rule, of one function or of many that share their work. A panel is
 * halved until the embedded 7-point Gauss rule agrees for every function. The true error is far below that gap.
 */
public final class Quadrature {
    /** A noisy function may never meet the tolerance. Splitting stops after this many, plus 4 for each breakpoint. */
    private static final int MAX_SPLITS = 500;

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

    private static final int CENTRE = ABSCISSAS.length - 1;

    /** Several non-negative functions of one variable. */
    @FunctionalInterface
    public interface Integrands {
        /**
         * Writes the leading functions at a panel's increasing nodes, as {@code values[node][function]}, and returns
         * how many it wrote. The rest are zero there.
         */
        int evaluate(double[] nodes, double[][] values);
    }

    private final Integrands integrands;
    private final double[][] values;
    private final double tolerance;
    private final double floor;
    // The areas of all panels so far, and of those that need no more splitting.
    private final double[] totals;
    private final double[] settled;
    private List<Panel> open = new ArrayList<>();

    private Quadrature(Integrands integrands, int size, double tolerance, double floor) {
        this.integrands = integrands;
        this.tolerance = tolerance;
        this.floor = floor;
        values = new double[2 * CENTRE + 1][size];
        totals = new double[size];
        settled = new double[size];
    }

    /** The integral of one non-negative function, as {@link #integrate(Integrands, int, double[], double, double)}. */
    public static double integrate(DoubleUnaryOperator function, double[] breakpoints, double tolerance, double floor) {
        Integrands single = (nodes, values) -> {
            for (int node = 0; node < nodes.length; node++) {
                values[node][0] = function.applyAsDouble(nodes[node]);
            }
            return 1;
        };
        return integrate(single, 1, breakpoints, tolerance, floor)[0];
    }

    /** The log of the mean of exp(f) between two points, which may be equal, for an f that is smooth over a unit step. */
    public static double logMean(DoubleUnaryOperator f, double from, double to) {
        int panels = 1 + (int) Math.min(1000, Math.abs(to - from) / 4);
        double[] shares = new double[panels + 1];
        Arrays.setAll(shares, i -> (double) i / panels);
        double level = f.applyAsDouble(from / 2 + to / 2);
        return level
                + Math.log(integrate(u -> Math.exp(f.applyAsDouble(from + u * (to - from)) - level), shares, 1e-11, 0));
    }

    /**
     * The integrals from the first of the increasing breakpoints to the last.
     *
     * @param breakpoints close enough that no feature of a function can hide between the nodes of a panel
     * @param tolerance the gap allowed in a panel, relative to the whole integral
     * @param floor an absolute gap that is always allowed
     */
    public static double[] integrate(
            Integrands integrands, int size, double[] breakpoints, double tolerance, double floor) {
        return new Quadrature(integrands, size, tolerance, floor).over(breakpoints);
    }

    private double[] over(double[] breakpoints) {
        for (int i = 1; i < breakpoints.length; i++) {
            add(breakpoints[i - 1], breakpoints[i]);
        }
        for (int splits = 0; !open.isEmpty(); ) {
            List<Panel> round = open;
            open = new ArrayList<>();
            while (!round.isEmpty()) {
                Panel panel = round.remove(round.size() - 1);
                // The totals may have grown since the panel was judged.
                if (splits < MAX_SPLITS + 4 * breakpoints.length && panel.isTooCoarse()) {
                    splits++;
                    panel.addTo(totals, -1);
                    add(panel.from, panel.middle);
                    add(panel.middle, panel.to);
                } else {
                    panel.addTo(settled, 1);
                }
            }
        }
        return settled;
    }

    private void add(double from, double to) {
        Panel panel = new Panel(from, to);
        panel.addTo(totals, 1);
        if (panel.isTooCoarse()) {
            open.add(panel);
        } else {
            panel.addTo(settled, 1);
        }
    }

    /** A node's place in the tables, which list one half of the symmetric rule. */
    private static int fold(int node) {
        return CENTRE - Math.abs(node - CENTRE);
    }

    /** The Kronrod area of each function over an interval, and its gap to the Gauss area. */
    private final class Panel {
        final double from;
        final double middle;
        final double to;
        private final double[] areas;
        private final double[] gaps;

        Panel(double from, double to) {
            this.from = from;
            this.to = to;
            middle = from / 2 + to / 2;
            double half = to / 2 - from / 2;
            double[] nodes = new double[values.length];
            Arrays.setAll(nodes, node -> middle + Integer.signum(node - CENTRE) * half * ABSCISSAS[fold(node)]);
            areas = new double[integrands.evaluate(nodes, values)];
            gaps = new double[areas.length];
            for (int node = 0; node < nodes.length; node++) {
                double weight = half * KRONROD[fold(node)];
                double excess = weight - half * GAUSS[fold(node)];
                for (int i = 0; i < areas.length; i++) {
                    areas[i] += weight * values[node][i];
                    gaps[i] += excess * values[node][i];
                }
            }
        }

        boolean isTooCoarse() {
            for (int i = 0; i < gaps.length; i++) {
                if (Math.abs(gaps[i]) > tolerance * Math.max(totals[i], areas[i]) + floor) {
                    return from < middle && middle < to;
                }
            }
            return false;
        }

        void addTo(double[] sums, int sign) {
            for (int i = 0; i < areas.length; i++) {
                sums[i] += sign * areas[i];
            }
        }
    }
}
