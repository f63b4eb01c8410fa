package dev.conjugate.core.hierarchy;

import dev.conjugate.core.math.Legendre;
import dev.conjugate.core.math.Logs;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.apache.commons.numbers.core.Sum;

/**
 * A smooth density on the real line, known by its log up to a constant, as polynomials on panels. Panels are halved until
 * the last terms of each series are negligible. Beyond the table, the log density goes on as a straight line.
 */
final class DensityTable implements Serializable {
    private static final long serialVersionUID = 1;

    private static final int NODES = Legendre.NODES;
    private static final double TOLERANCE = 2e-10;
    private static final double NEGLIGIBLE = 1e-15;
    private static final int MAX_PANELS = 400;

    /** A tail below this is summed from the log density, whose series keeps its relative accuracy. */
    private static final double SMALL_TAIL = 1e-6;

    /**
     * What to tabulate.
     *
     * @param summits near each peak, in any order
     * @param tilts the logs of factors, such as a square, whose means must be accurate too
     * @param roughness from a panel's nodes, its relative error in other integrals for which those nodes will serve
     */
    record Plan(
            DoubleUnaryOperator logDensity,
            List<Summit> summits,
            double from,
            double to,
            List<DoubleUnaryOperator> tilts,
            ToDoubleFunction<double[]> roughness) {
        Plan(DoubleUnaryOperator logDensity, List<Summit> summits, double from, double to) {
            this(logDensity, summits, from, to, List.of(), nodes -> 0);
        }
    }

    /** Takes a node of the quadrature and its probability. */
    @FunctionalInterface
    interface NodeVisitor {
        void visit(double y, double weight);
    }

    private final Panel[] panels;
    private final double[] edges;
    private final double[] below;
    private final double[] above;

    /** The log of the integral, and then of that under each tilt. */
    private final double[] logTotals;

    /** How fast the log density falls beyond the lower and the upper end. */
    private final double[] decays = new double[2];

    private final double[] cutShares = new double[2];
    private final double noise;

    DensityTable(Plan plan) {
        var growth = new Growth(plan);
        List<Panel> all = growth.grow();
        logTotals = growth.logTotals;
        noise = all.stream().mapToDouble(p -> p.noise * p.share(logTotals)).sum();
        cutShares[0] = all.get(0).shareBeyond(0, logTotals);
        cutShares[1] = all.get(all.size() - 1).shareBeyond(1, logTotals);
        int first = 0;
        int last = all.size() - 1;
        while (all.get(first).share(logTotals) < NEGLIGIBLE / 100) {
            first++;
        }
        while (all.get(last).share(logTotals) < NEGLIGIBLE / 100) {
            last--;
        }
        panels = all.subList(first, last + 1).toArray(Panel[]::new);
        int size = panels.length;
        edges = new double[size + 1];
        Arrays.setAll(edges, i -> i < size ? panels[i].from : panels[size - 1].to);
        decays[0] = panels[0].decay(0);
        decays[1] = panels[size - 1].decay(1);
        below = new double[size + 1];
        above = new double[size + 1];
        below[0] = Math.min(NEGLIGIBLE, Math.exp(logDensity(from())) / decays[0]);
        above[size] = Math.min(NEGLIGIBLE, Math.exp(logDensity(to())) / decays[1]);
        for (int i = 0; i < size; i++) {
            below[i + 1] = below[i] + mass(i);
            above[size - 1 - i] = above[size - i] + mass(size - 1 - i);
        }
    }

    /** The refusal of a posterior that cannot be integrated accurately. */
    static ArithmeticException beyondReach(String reason) {
        return new ArithmeticException("cannot compute this posterior to eight digits: " + reason);
    }

    /** This table, unless the rounding of its arguments or values has spoilt it. */
    DensityTable requireClean() {
        if (!(noise < 1e-7)) {
            throw beyondReach("it is too narrow, or the priors and the data too far apart, for doubles");
        }
        return this;
    }

    double logTotal() {
        return logTotals[0];
    }

    /** The log of the mean of a tilt's factor. */
    double logMean(int tilt) {
        return logTotals[tilt + 1] - logTotals[0];
    }

    /** Roughly the share of the mass, or of a tilted mass, that lies beyond the plan's lower or upper limit. */
    double cutShare(boolean lower) {
        return cutShares[lower ? 0 : 1];
    }

    double cutShare() {
        return cutShares[0] + cutShares[1];
    }

    /** How fast the log density falls beyond one end. */
    double decay(boolean lower) {
        return decays[lower ? 0 : 1];
    }

    double from() {
        return edges[0];
    }

    double to() {
        return edges[panels.length];
    }

    double[] edges() {
        return edges.clone();
    }

    /** The probability of a panel. */
    double mass(int panel) {
        return Math.exp(panels[panel].logMasses[0] - logTotal());
    }

    /** The panel that holds y, or the nearest. */
    int panelOf(double y) {
        int found = Arrays.binarySearch(edges, y);
        return Math.max(0, Math.min(panels.length - 1, found >= 0 ? found : -found - 2));
    }

    void forEachNode(NodeVisitor visitor) {
        for (Panel panel : panels) {
            for (int i = 0; i < NODES; i++) {
                double density = Math.exp(panel.logs[i] + (panel.top - logTotal()));
                visitor.visit(panel.node(i), density * panel.half * Legendre.weight(i));
            }
        }
    }

    double mean(DoubleUnaryOperator f) {
        Sum sum = Sum.create();
        forEachNode((y, weight) -> sum.add(weight * f.applyAsDouble(y)));
        return sum.getAsDouble();
    }

    double logDensity(double y) {
        if (y < from() || y > to()) {
            return y < from()
                    ? logDensity(from()) - decays[0] * (from() - y)
                    : logDensity(to()) - decays[1] * (y - to());
        }
        Panel panel = panels[panelOf(y)];
        return panel.logAt(y) + (panel.top - logTotal());
    }

    /** The log of the probability below y if {@code lower}, else above it. */
    double logTail(double y, boolean lower) {
        if (y <= from() || y >= to()) {
            boolean isLow = y <= from();
            double beyond = isLow
                    ? Math.log(below[0]) - decays[0] * (from() - y)
                    : Math.log(above[panels.length]) - decays[1] * (y - to());
            return isLow == lower ? beyond : Logs.complement(beyond);
        }
        int panel = panelOf(y);
        double tail = tail(panel, y, lower);
        return tail < 0.9 ? Math.log(tail) : Math.log1p(-tail(panel, y, !lower));
    }

    private double tail(int index, double y, boolean lower) {
        Panel panel = panels[index];
        double scale = Math.exp(panel.top - logTotal());
        double before = scale * panel.half * Legendre.at(panel.integral, panel.local(y));
        double tail = lower ? below[index] + before : above[index + 1] + (scale * panel.area - before);
        if (tail > SMALL_TAIL) {
            return tail;
        }
        return lower
                ? below[index] + scale * panel.areaBetween(panel.from, y)
                : above[index + 1] + scale * panel.areaBetween(y, panel.to);
    }

    /** The point with probability p below it if {@code lower}, else above it. */
    double quantile(double p, boolean lower) {
        if (p > 0.5) {
            return quantile(1 - p, !lower);
        }
        double[] tails = lower ? below : above;
        int side = lower ? 1 : -1;
        int edge = lower ? 0 : panels.length;
        if (p <= tails[edge]) {
            return edges[edge] - side * (p == 0 ? Double.POSITIVE_INFINITY : Math.log(tails[edge] / p) / decay(lower));
        }
        while (tails[edge + side] < p) {
            edge += side;
        }
        int index = lower ? edge : edge - 1;
        double outer = edges[edge];
        double inner = edges[edge + side];
        double y = outer + (inner - outer) * Math.sqrt((p - tails[edge]) / (tails[edge + side] - tails[edge]));
        // Newton's method on the log tail, kept inside a bracket.
        for (int i = 0; i < 100; i++) {
            double tail = tail(index, y, lower);
            double miss = Math.log(p / tail);
            outer = miss > 0 ? y : outer;
            inner = miss > 0 ? inner : y;
            double next = y + side * miss * tail / Math.exp(panels[index].logAt(y) + (panels[index].top - logTotal()));
            boolean isInside = (next - outer) * (next - inner) <= 0;
            if (next == y || (isInside && Math.abs(miss) < 1e-6 && Math.abs(next - y) < 1e-6 * panels[index].half)) {
                return next;
            }
            y = isInside ? next : outer / 2 + inner / 2;
        }
        return y;
    }

    private static final class Panel implements Serializable {
        private static final long serialVersionUID = 1;

        /** Values further below the top of a panel are raised to this, so that a cliff leaves its series finite. */
        private static final double DEPTH = 300;

        final double from;
        final double to;
        final double half;

        /** The highest log density at a node. The values and series are relative to it. */
        final double top;

        final double[] logs = new double[NODES];
        final double[] powers;
        final double[] integral;
        final double area;

        // Plain and then under each tilt: the log of the mass, and of the density at the first and the last node.
        final double[] logMasses;
        final double[][] logEnds;

        final double noise;
        final double error;

        Panel(Plan plan, double from, double to) {
            this.from = from;
            this.to = to;
            half = to / 2 - from / 2;
            double[] nodes = new double[NODES];
            double[] values = new double[NODES];
            double highest = -1e300;
            for (int i = 0; i < NODES; i++) {
                nodes[i] = node(i);
                values[i] = plan.logDensity.applyAsDouble(nodes[i]);
                highest = Math.max(highest, values[i]);
            }
            if (!Double.isFinite(highest)) {
                throw beyondReach("its density is beyond the range of doubles");
            }
            top = highest;
            double[] densities = new double[NODES];
            double lowest = 0;
            for (int i = 0; i < NODES; i++) {
                logs[i] = Math.max(-DEPTH, values[i] - top);
                densities[i] = Math.exp(logs[i]);
                lowest = Math.min(lowest, logs[i]);
            }
            double[] series = Legendre.series(logs);
            powers = Legendre.powers(series);
            double[] densitySeries = Legendre.series(densities);
            integral = Legendre.powers(Legendre.integral(densitySeries));
            area = 2 * half * densitySeries[0];
            logMasses = new double[plan.tilts.size() + 1];
            logEnds = new double[2][logMasses.length];
            logMasses[0] = top + Math.log(area);
            logEnds[0][0] = top + logs[0];
            logEnds[1][0] = top + logs[NODES - 1];
            for (int tilt = 1; tilt < logMasses.length; tilt++) {
                weigh(tilt, plan.tilts.get(tilt - 1), values);
            }
            noise = 16 * Math.ulp(top) + 8 * Math.ulp(Math.abs(from) + Math.abs(to)) * (1 - lowest) / half;
            // Integration divides the last terms of the density by their degree.
            double own = Math.max(Legendre.error(series), 0.1 * Legendre.error(densitySeries) / densitySeries[0]);
            error = Math.max(own - noise, plan.roughness.applyAsDouble(nodes));
        }

        private void weigh(int tilt, DoubleUnaryOperator logFactor, double[] values) {
            double[] tilted = new double[NODES];
            double highest = -1e300;
            for (int i = 0; i < NODES; i++) {
                tilted[i] = values[i] + logFactor.applyAsDouble(node(i));
                highest = Math.max(highest, tilted[i]);
            }
            double sum = 0;
            for (int i = 0; i < NODES; i++) {
                sum += Legendre.weight(i) * Math.exp(tilted[i] - highest);
            }
            logMasses[tilt] = highest + Math.log(half * sum);
            logEnds[0][tilt] = tilted[0];
            logEnds[1][tilt] = tilted[NODES - 1];
        }

        double node(int i) {
            return (from / 2 + to / 2) + half * Legendre.node(i);
        }

        double local(double y) {
            return (y - (from / 2 + to / 2)) / half;
        }

        /** A panel of no weight may have a poor series, which must not rise far above the values. */
        double logAt(double y) {
            return Math.min(1.5, Legendre.at(powers, local(y)));
        }

        double areaBetween(double start, double end) {
            double sum = 0;
            for (int i = 0; i < NODES; i++) {
                sum += Legendre.weight(i) * Math.exp(logAt(start + (end - start) * (1 + Legendre.node(i)) / 2));
            }
            return sum * (end - start) / 2;
        }

        double decay(int end) {
            int outer = end == 0 ? 0 : NODES - 1;
            int inner = end == 0 ? 3 : NODES - 4;
            double decay = (logs[inner] - logs[outer]) / Math.abs(node(inner) - node(outer));
            return decay > 0 ? decay : 1 / half;
        }

        double share(double[] logTotals) {
            return greatestShare(logMasses, logTotals);
        }

        /** The share of a further panel as wide as this one, if the density stayed as it is at one end. */
        double shareBeyond(int end, double[] logTotals) {
            return 2 * half * greatestShare(logEnds[end], logTotals);
        }

        private static double greatestShare(double[] logs, double[] logTotals) {
            double greatest = Double.NEGATIVE_INFINITY;
            for (int i = 0; i < logs.length; i++) {
                greatest = Math.max(greatest, logs[i] - logTotals[i]);
            }
            return Math.exp(greatest);
        }
    }

    /** Lays panels of doubling width outwards from each summit, and then halves those that are too coarse. */
    private static final class Growth {
        private final Plan plan;
        private final List<Panel> panels = new ArrayList<>();
        final double[] logTotals;

        Growth(Plan plan) {
            this.plan = plan;
            logTotals = new double[plan.tilts.size() + 1];
            Arrays.fill(logTotals, Double.NEGATIVE_INFINITY);
        }

        List<Panel> grow() {
            List<Summit> summits = new ArrayList<>(plan.summits);
            summits.replaceAll(s -> Summit.at(Math.max(plan.from, Math.min(plan.to, s.centre())), s.width()));
            summits.sort(Comparator.comparingDouble(Summit::centre));
            for (int i = 1; i < summits.size(); i++) {
                double middle = summits.get(i - 1).centre() / 2 + summits.get(i).centre() / 2;
                walk(summits.get(i - 1), 1, middle, false);
                walk(summits.get(i), -1, middle, false);
            }
            walk(summits.get(0), -1, plan.from, true);
            walk(summits.get(summits.size() - 1), 1, plan.to, true);
            panels.sort(Comparator.comparingDouble(panel -> panel.from));
            while (halveCoarse()) {
                Arrays.fill(logTotals, Double.NEGATIVE_INFINITY);
                panels.forEach(this::count);
            }
            return panels;
        }

        private void walk(Summit start, int side, double limit, boolean mayStop) {
            double at = start.centre();
            for (int i = 0; at != limit; i++) {
                double width = Math.scalb(3 * start.width(), Math.max(0, i - 2));
                double next = side * (limit - at) < 1.25 * width ? limit : at + side * width;
                Panel panel = newPanel(Math.min(at, next), Math.max(at, next));
                panels.add(panel);
                count(panel);
                if (mayStop && panel.shareBeyond((side + 1) / 2, logTotals) < NEGLIGIBLE) {
                    return;
                }
                at = next;
            }
        }

        private boolean halveCoarse() {
            int before = panels.size();
            for (int i = before - 1; i >= 0; i--) {
                Panel panel = panels.get(i);
                double share = panel.share(logTotals);
                // Tails are held more tightly than their mass asks, for the sake of their quantiles.
                if (Math.min(1, panel.error) * share > TOLERANCE * Math.max(1e-4, Math.sqrt(share))) {
                    double middle = panel.from / 2 + panel.to / 2;
                    panels.set(i, newPanel(panel.from, middle));
                    panels.add(i + 1, newPanel(middle, panel.to));
                }
            }
            return panels.size() > before;
        }

        private Panel newPanel(double from, double to) {
            if (panels.size() >= MAX_PANELS || !(from < to)) {
                throw beyondReach("its quadrature does not converge");
            }
            return new Panel(plan, from, to);
        }

        private void count(Panel panel) {
            for (int i = 0; i < logTotals.length; i++) {
                logTotals[i] = Logs.sum(logTotals[i], panel.logMasses[i]);
            }
        }
    }
}
