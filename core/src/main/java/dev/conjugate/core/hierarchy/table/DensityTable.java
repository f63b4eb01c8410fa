package dev.conjugate.core.hierarchy.table;

import dev.conjugate.core.distribution.Tails;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Logs;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.numbers.core.Sum;

/**
 * A smooth density on the real line, known by its log up to a constant, as polynomials on adjoining panels. Beyond them the
 * log density goes on as a straight line. {@link PanelGrowth} lays the panels if the peaks are known, else {@link PanelSearch}.
 */
public final class DensityTable implements Tails, Serializable {
    private static final long serialVersionUID = 1;
    private static final int NODES = Legendre.NODES;

    /** A tail below this is summed from the log density, whose series keeps its relative accuracy. */
    private static final double SMALL_TAIL = 1e-6;

    /**
     * What to tabulate.
     *
     * @param summits near each peak, in any order
     * @param tilts the logs of functions, such as a square, whose means must be accurate too
     * @param roughness from a panel's ends, its relative error in other integrals for which its nodes will serve
     */
    public record Plan(
            DoubleUnaryOperator logDensity,
            List<Summit> summits,
            double from,
            double to,
            List<DoubleUnaryOperator> tilts,
            DoubleBinaryOperator roughness) {
        public Plan(DoubleUnaryOperator logDensity, List<Summit> summits, double from, double to) {
            this(logDensity, summits, from, to, List.of(), (start, end) -> 0);
        }
    }

    /** The tail beyond the first or the last panel: how fast its log density falls, and the log of its probability. */
    record End(double decay, double logMass) implements Serializable {}

    /** Takes a node of the quadrature and its probability. */
    @FunctionalInterface
    public interface NodeVisitor {
        void visit(double y, double weight);
    }

    private final Panel[] panels;
    private final double[] edges;
    private final double[] below;
    private final double[] above;

    private final End lowerEnd;
    private final End upperEnd;

    /** The log of the integral, and then of that under each tilt. */
    private final double[] logTotals;

    private final double cutShare;

    /** The relative error that rounding causes. */
    private final double noise;

    public DensityTable(Panel[] panels, End lowerEnd, End upperEnd, double[] logTotals, double cutShare, double noise) {
        this.panels = panels;
        this.lowerEnd = lowerEnd;
        this.upperEnd = upperEnd;
        this.logTotals = logTotals;
        this.cutShare = cutShare;
        this.noise = noise;
        int size = panels.length;
        edges = new double[size + 1];
        Arrays.setAll(edges, i -> i < size ? panels[i].from : panels[size - 1].to);
        below = new double[size + 1];
        above = new double[size + 1];
        below[0] = Math.exp(lowerEnd.logMass);
        above[size] = Math.exp(upperEnd.logMass);
        for (int i = 0; i < size; i++) {
            below[i + 1] = below[i] + mass(i);
            above[size - 1 - i] = above[size - i] + mass(size - 1 - i);
        }
    }

    public static DensityTable of(Plan plan) {
        return PanelGrowth.tabulate(plan);
    }

    /** The refusal of a posterior that cannot be integrated accurately. */
    public static ArithmeticException beyondReach(String reason) {
        return new ArithmeticException("cannot compute this posterior to eight digits: " + reason);
    }

    /** This table, unless the rounding of its arguments or values has spoilt it. */
    public DensityTable requireClean() {
        if (!(noise < 1e-7)) {
            throw beyondReach("it is too narrow, or the priors and the data too far apart, for doubles");
        }
        return this;
    }

    public double logTotal() {
        return logTotals[0];
    }

    /** The log of the mean of a tilt's factor. */
    public double logMean(int tilt) {
        return logTotals[tilt + 1] - logTotals[0];
    }

    /** Roughly the share of the mass, or of a tilted mass, that lies beyond the plan's limits. */
    public double cutShare() {
        return cutShare;
    }

    /** How fast the log density falls beyond one end. */
    public double decay(boolean lower) {
        return (lower ? lowerEnd : upperEnd).decay;
    }

    public double from() {
        return edges[0];
    }

    public double to() {
        return edges[panels.length];
    }

    List<Panel> panels() {
        return Arrays.asList(panels);
    }

    public double[] edges() {
        return edges.clone();
    }

    /** The probability of a panel. */
    public double mass(int panel) {
        return panels[panel].area * Math.exp(panels[panel].top - logTotal());
    }

    /** The panel that holds y, or the nearest. */
    public int panelOf(double y) {
        int found = Arrays.binarySearch(edges, y);
        return Math.max(0, Math.min(panels.length - 1, found >= 0 ? found : -found - 2));
    }

    public void forEachNode(NodeVisitor visitor) {
        for (Panel panel : panels) {
            for (int i = 0; i < NODES; i++) {
                double density = Math.exp(panel.logAtNode(i) + (panel.top - logTotal()));
                visitor.visit(panel.node(i), density * panel.half * Legendre.weight(i));
            }
        }
    }

    public double mean(DoubleUnaryOperator f) {
        Sum sum = Sum.create();
        forEachNode((y, weight) -> sum.add(weight * f.applyAsDouble(y)));
        return sum.getAsDouble();
    }

    public double logDensity(double y) {
        if (y < from() || y > to()) {
            return y < from()
                    ? logDensity(from()) - lowerEnd.decay * (from() - y)
                    : logDensity(to()) - upperEnd.decay * (y - to());
        }
        Panel panel = panels[panelOf(y)];
        return panel.logAt(y) + (panel.top - logTotal());
    }

    /** The log of the probability below y if {@code lower}, else above it. */
    public double logTail(double y, boolean lower) {
        if (y <= from() || y >= to()) {
            boolean isLow = y <= from();
            double beyond = isLow
                    ? lowerEnd.logMass - lowerEnd.decay * (from() - y)
                    : upperEnd.logMass - upperEnd.decay * (y - to());
            return isLow == lower ? beyond : Logs.complement(beyond);
        }
        int panel = panelOf(y);
        double tail = tail(panel, y, lower);
        return tail < 0.9 ? Math.log(tail) : Math.log1p(-tail(panel, y, !lower));
    }

    @Override
    public double below(double y) {
        return tail(y, true);
    }

    @Override
    public double above(double y) {
        return tail(y, false);
    }

    private double tail(double y, boolean lower) {
        return y > from() && y < to() ? Math.min(1, tail(panelOf(y), y, lower)) : Math.exp(logTail(y, lower));
    }

    private double tail(int index, double y, boolean lower) {
        Panel panel = panels[index];
        double scale = Math.exp(panel.top - logTotal());
        double before = scale * panel.areaBelow(y);
        double tail = lower ? below[index] + before : above[index + 1] + (scale * panel.area - before);
        if (tail > SMALL_TAIL) {
            return tail;
        }
        return lower
                ? below[index] + scale * panel.areaBetween(panel.from, y)
                : above[index + 1] + scale * panel.areaBetween(y, panel.to);
    }

    /** The point with probability p below it if {@code lower}, else above it. */
    public double quantile(double p, boolean lower) {
        // The smaller tail is the more accurate, unless the point lies beyond the panels on the other side.
        boolean flips = p > (lower ? below[panels.length] : above[0])
                || (p > 0.5 && p > (lower ? below[0] : above[panels.length]));
        return flips ? search(1 - p, !lower) : search(p, lower);
    }

    @Override
    public double quantileBelow(double p) {
        return quantile(Checks.probability("p", p), true);
    }

    @Override
    public double quantileAbove(double p) {
        return quantile(Checks.probability("p", p), false);
    }

    private double search(double p, boolean lower) {
        double[] tails = lower ? below : above;
        int side = lower ? 1 : -1;
        int edge = lower ? 0 : panels.length;
        if (p <= tails[edge]) {
            return edges[edge] - side * (p == 0 ? Double.POSITIVE_INFINITY : Math.log(tails[edge] / p) / decay(lower));
        }
        while (tails[edge + side] < p && edge + side != (lower ? panels.length : 0)) {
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
}
