package dev.conjugate.core.hierarchy.table;

import java.io.Serializable;

/** A log density over an interval, as the polynomial through its values at the nodes of {@link Legendre}. */
final class Panel implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int NODES = Legendre.NODES;

    /** Values further below the top are raised to this, so that a cliff leaves the series finite. */
    private static final double DEPTH = 300;

    final double from;
    final double to;
    final double half;

    /** The highest log density at a node. Everything below is relative to it. */
    final double top;

    final double lowest;
    final double area;

    /** Estimates of the error in the log density, and of the relative error in an area. */
    final double logError;

    final double areaError;

    private final double[] logs = new double[NODES];
    private final double[] powers;
    private final double[] integral;

    /** @param values the log density at the nodes of the interval */
    Panel(double from, double to, double[] values) {
        this.from = from;
        this.to = to;
        half = to / 2 - from / 2;
        double highest = -1e300;
        for (double value : values) {
            highest = Math.max(highest, value);
        }
        if (!Double.isFinite(highest)) {
            throw DensityTable.beyondReach("its density is beyond the range of doubles");
        }
        top = highest;
        double[] densities = new double[NODES];
        double least = 0;
        for (int i = 0; i < NODES; i++) {
            logs[i] = Math.max(-DEPTH, values[i] - top);
            densities[i] = Math.exp(logs[i]);
            least = Math.min(least, logs[i]);
        }
        lowest = least;
        double[] series = Legendre.series(logs);
        powers = Legendre.powers(series);
        logError = Legendre.error(series);
        double[] densitySeries = Legendre.series(densities);
        integral = Legendre.powers(Legendre.integral(densitySeries));
        area = 2 * half * densitySeries[0];
        // Integration divides the last terms of the density by their degree.
        areaError = 0.1 * Legendre.error(densitySeries) / densitySeries[0];
    }

    double node(int i) {
        return Legendre.node(i, from, to);
    }

    double logAtNode(int i) {
        return logs[i];
    }

    private double local(double y) {
        return ((y - from) - (to - y)) / (2 * half);
    }

    /** A panel of no weight may have a poor series, which must not rise far above the values. */
    double logAt(double y) {
        return Math.min(1.5, Legendre.at(powers, local(y)));
    }

    /** Quick, with an error relative to the whole area. */
    double areaBelow(double y) {
        return half * Legendre.at(integral, local(y));
    }

    /** Slow, but accurate also for a tiny share of the area. */
    double areaBetween(double start, double end) {
        double sum = 0;
        for (int i = 0; i < NODES; i++) {
            sum += Legendre.weight(i) * Math.exp(logAt(Legendre.node(i, start, end)));
        }
        return sum * (end - start) / 2;
    }

    /** How fast the log density falls towards the lower or the upper end. */
    double fall(boolean lower) {
        int outer = lower ? 0 : NODES - 1;
        int inner = lower ? 3 : NODES - 4;
        return (logs[inner] - logs[outer]) / Math.abs(node(inner) - node(outer));
    }
}
