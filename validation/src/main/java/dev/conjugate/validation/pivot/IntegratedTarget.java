package dev.conjugate.validation.pivot;

import dev.conjugate.core.distribution.Tails;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.proposal.StandardisedTarget;
import java.util.Arrays;
import java.util.function.DoublePredicate;
import java.util.stream.DoubleStream;

/**
 * The distribution of any target of one parameter, by adaptive Simpson quadrature. It integrates over s, where sinh(s) is
 * the standardised coordinate, so that even power-law tails end within a finite range.
 */
public final class IntegratedTarget implements Tails {
    private static final double REACH = 60;
    private static final int FIRST_PANELS = 7680;
    private static final double TOLERANCE = 1e-11;
    private static final int DEEPEST = 30;

    private final StandardisedTarget target;
    private final double peak;
    private final DoubleStream.Builder panelEnds = DoubleStream.builder().add(-REACH);
    private final DoubleStream.Builder panelMasses = DoubleStream.builder();
    private final double[] ends;
    private final double[] massBelow;
    private final double[] massAbove;

    private IntegratedTarget(Target original) {
        target = new StandardisedTarget(original);
        peak = target.logDensity(0);
        for (int panel = 0; panel < FIRST_PANELS; panel++) {
            double width = 2 * REACH / FIRST_PANELS;
            refine(-REACH + panel * width, -REACH + (panel + 1) * width, 0);
        }
        ends = panelEnds.build().toArray();
        double[] masses = panelMasses.build().toArray();
        massBelow = new double[ends.length];
        massAbove = new double[ends.length];
        for (int k = 0; k < masses.length; k++) {
            massBelow[k + 1] = massBelow[k] + masses[k];
            massAbove[masses.length - 1 - k] = massAbove[masses.length - k] + masses[masses.length - 1 - k];
        }
    }

    public static IntegratedTarget of(Target target) {
        if (target.support().parameters() != 1) {
            throw new IllegalArgumentException("quadrature needs a target of one parameter, but it has "
                    + target.support().parameters());
        }
        return new IntegratedTarget(target);
    }

    public double logIntegral() {
        return peak + Math.log(massAbove[0]);
    }

    public Reference reference() {
        double first = value(-REACH);
        double last = value(REACH);
        return References.of("x", this, Math.min(first, last), Math.max(first, last), Double.NaN);
    }

    @Override
    public double below(double x) {
        return tail(position(x), isRising());
    }

    @Override
    public double above(double x) {
        return tail(position(x), !isRising());
    }

    @Override
    public double quantileBelow(double p) {
        return value(bisect(s -> (tail(s, isRising()) < p) == isRising()));
    }

    @Override
    public double quantileAbove(double p) {
        return value(bisect(s -> (tail(s, !isRising()) > p) == isRising()));
    }

    private boolean isRising() {
        return value(1) > value(-1);
    }

    private double position(double x) {
        boolean rising = isRising();
        return bisect(s -> rising ? value(s) <= x : value(s) > x);
    }

    /** The share of the mass before s, or after it. */
    private double tail(double s, boolean before) {
        int found = Arrays.binarySearch(ends, s);
        int panel = Math.min(ends.length - 2, found >= 0 ? found : -found - 2);
        double mass = before
                ? massBelow[panel] + simpson(ends[panel], s)
                : massAbove[panel + 1] + simpson(s, ends[panel + 1]);
        return Math.min(1, mass / massAbove[0]);
    }

    private void refine(double from, double to, int depth) {
        double middle = (from + to) / 2;
        double halves = simpson(from, middle) + simpson(middle, to);
        if (Math.abs(halves - simpson(from, to)) > TOLERANCE * Math.max(1, halves) && depth < DEEPEST) {
            refine(from, middle, depth + 1);
            refine(middle, to, depth + 1);
        } else {
            panelEnds.add(to);
            panelMasses.add(halves);
        }
    }

    private double simpson(double from, double to) {
        return (to - from) / 6 * (density(from) + 4 * density((from + to) / 2) + density(to));
    }

    // NaN is for the sampler to complain of; this visits places that no sampler would.
    private double density(double s) {
        double density = Math.exp(target.logDensity(Math.sinh(s)) - peak) * Math.cosh(s);
        return Double.isNaN(density) ? 0 : density;
    }

    private double value(double s) {
        return target.values(Math.sinh(s))[0];
    }

    /** The point at which a condition stops holding. */
    private static double bisect(DoublePredicate isBefore) {
        double low = -REACH;
        double high = REACH;
        for (int step = 0; step < 60; step++) {
            double middle = (low + high) / 2;
            if (isBefore.test(middle)) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
