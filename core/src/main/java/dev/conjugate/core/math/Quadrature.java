package dev.conjugate.core.math;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * Adaptive integration by the 15-point Kronrod rule, of one function or of many that share their work. A panel is
 * halved until the embedded 7-point Gauss rule agrees for every function. That gap far exceeds the true error.
 */
public final class Quadrature {
    /** Where a function's own rounding keeps the tolerance out of reach, this ends the splitting. */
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

    /** Several non-negative functions of one variable. */
    @FunctionalInterface
    public interface Integrands {
        /** Writes the leading functions' values at x, and returns how many it wrote. The rest are zero there. */
        int evaluate(double x, double[] values);
    }

    private final Integrands integrands;
    private final double[] values;
    private final double[] totals;

    private Quadrature(Integrands integrands, int size) {
        this.integrands = integrands;
        values = new double[size];
        totals = new double[size];
    }

    /** The integral of one non-negative function, as {@link #integrate(Integrands, int, double[], double, double)}. */
    public static double integrate(DoubleUnaryOperator function, double[] breakpoints, double tolerance, double floor) {
        Integrands single = (x, values) -> {
            values[0] = function.applyAsDouble(x);
            return 1;
        };
        return integrate(single, 1, breakpoints, tolerance, floor)[0];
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
        Quadrature sums = new Quadrature(integrands, size);
        List<Panel> open = new ArrayList<>();
        for (int i = 1; i < breakpoints.length; i++) {
            open.add(new Panel(sums, breakpoints[i - 1], breakpoints[i]));
        }
        double[] settled = new double[size];
        for (int splits = 0; !open.isEmpty(); ) {
            List<Panel> coarse = new ArrayList<>();
            for (Panel panel : open) {
                if (splits < MAX_SPLITS && panel.isTooCoarse(sums.totals, tolerance, floor)) {
                    coarse.add(panel);
                    splits++;
                } else {
                    panel.addTo(settled, 1);
                }
            }
            open.clear();
            while (!coarse.isEmpty()) {
                Panel panel = coarse.remove(coarse.size() - 1);
                panel.addTo(sums.totals, -1);
                open.add(new Panel(sums, panel.from, panel.middle));
                open.add(new Panel(sums, panel.middle, panel.to));
            }
        }
        return settled;
    }

    private static final class Panel {
        final double from;
        final double middle;
        final double to;
        private double[] areas = {};
        private double[] gaps = {};

        /** Applies both rules, and adds the areas to the running totals. */
        Panel(Quadrature sums, double from, double to) {
            this.from = from;
            this.to = to;
            middle = from / 2 + to / 2;
            double half = to / 2 - from / 2;
            int last = ABSCISSAS.length - 1;
            for (int node = -last; node <= last; node++) {
                int k = last - Math.abs(node);
                int count = sums.integrands.evaluate(middle + Integer.signum(node) * half * ABSCISSAS[k], sums.values);
                if (count > areas.length) {
                    areas = Arrays.copyOf(areas, count);
                    gaps = Arrays.copyOf(gaps, count);
                }
                for (int i = 0; i < count; i++) {
                    areas[i] += half * KRONROD[k] * sums.values[i];
                    gaps[i] += half * (KRONROD[k] - GAUSS[k]) * sums.values[i];
                }
            }
            addTo(sums.totals, 1);
        }

        boolean isTooCoarse(double[] totals, double tolerance, double floor) {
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
