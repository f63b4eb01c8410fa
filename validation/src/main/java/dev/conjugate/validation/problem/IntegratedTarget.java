package dev.conjugate.validation.problem;

import dev.conjugate.core.distribution.Tails;
import dev.conjugate.core.math.Quadrature;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.proposal.StandardisedTarget;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;

/**
 * The distribution of any target of one parameter, by quadrature. It integrates over s, where sinh(s) is the standardised
 * coordinate, so that even power-law tails end within a finite range.
 */
final class IntegratedTarget implements Tails {
    private static final double REACH = 60;
    private static final int PANELS = 1920;
    private static final double TOLERANCE = 1e-11;

    private final StandardisedTarget target;
    private final double peak;
    private final double[] massBelow = new double[PANELS + 1];
    private final double[] massAbove = new double[PANELS + 1];

    IntegratedTarget(Target original) {
        if (original.support().parameters() != 1) {
            throw new IllegalArgumentException("quadrature needs a target of one parameter, but it has "
                    + original.support().parameters());
        }
        target = new StandardisedTarget(original);
        peak = target.logDensity(0);
        double[] masses = IntStream.range(0, PANELS)
                .mapToDouble(k -> mass(end(k), end(k + 1)))
                .toArray();
        for (int k = 0; k < PANELS; k++) {
            massBelow[k + 1] = massBelow[k] + masses[k];
            massAbove[PANELS - 1 - k] = massAbove[PANELS - k] + masses[PANELS - 1 - k];
        }
    }

    double logIntegral() {
        return peak + Math.log(massAbove[0]);
    }

    Truth truth() {
        double first = value(-REACH);
        double last = value(REACH);
        return new ValueTruth(Parameter.of("x", this, Math.min(first, last), Math.max(first, last), Double.NaN), this);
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
        int panel = Math.min(PANELS - 1, (int) ((s + REACH) / (2 * REACH) * PANELS));
        double mass = before ? massBelow[panel] + mass(end(panel), s) : massAbove[panel + 1] + mass(s, end(panel + 1));
        return Math.min(1, mass / massAbove[0]);
    }

    private static double end(int panel) {
        return REACH * (2.0 * panel / PANELS - 1);
    }

    private double mass(double from, double to) {
        return Quadrature.integrate(this::density, new double[] {from, to}, TOLERANCE, 1e-30);
    }

    // Quadrature reaches far into the tails, where a sound density can overflow to NaN, so that counts as no mass.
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
