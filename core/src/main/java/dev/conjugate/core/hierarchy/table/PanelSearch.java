package dev.conjugate.core.hierarchy.table;

import dev.conjugate.core.math.Checks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** Finds where the log of a scale has its probability, and covers that with panels. The highest is always refined first. */
final class PanelSearch {
    /** How far below its top the log density is followed. */
    private static final double DEPTH = 100;

    private static final double FIRST_WIDTH = 4;
    private static final double TOLERANCE = 1e-12;
    /** An error below this that halving does not cut is the rounding of the log density itself. */
    private static final double NOISE = 1e-7;
    /** This far beyond the last bend, a heavy tail is a pure power. */
    private static final double POWER_TAIL = 250;
    /** A moment that has weight beyond this log scale overflows. */
    private static final double OVERFLOW = 1500;

    private static final double WIDEST = 1e5;
    private static final int MOST_PANELS = 4000;

    /** Stands for the log of 0, and leaves room for arithmetic. */
    private static final double LOWEST = -1e200;

    /**
     * @param ceiling a generous bound on the log density, which allows for a narrow peak between the nodes
     * @param parentError that of the panel of which this is a half
     */
    private record Candidate(Panel panel, double ceiling, double parentError) {}

    private final DoubleUnaryOperator logDensity;
    /** The order of the highest finite moment up to 2, whose integrand must be covered too. */
    private final int moment;

    private final PriorityQueue<Candidate> open =
            new PriorityQueue<>(Comparator.comparingDouble(candidate -> -candidate.ceiling));
    private double top = Double.NEGATIVE_INFINITY;
    private double momentTop = Double.NEGATIVE_INFINITY;
    private int made;

    private PanelSearch(DoubleUnaryOperator logDensity, double tailIndex) {
        this.logDensity = t -> Math.max(LOWEST, logDensity.applyAsDouble(t));
        moment = tailIndex > 2 ? 2 : tailIndex > 1 ? 1 : 0;
    }

    /** Panels in increasing order, with gaps where the density is negligible. See {@link ScaleTable#of} for the arguments. */
    static List<Panel> cover(DoubleUnaryOperator logDensity, double from, double to, double tailIndex) {
        var search = new PanelSearch(logDensity, tailIndex);
        int count = (int) Math.max(1, Math.ceil((to - from) / FIRST_WIDTH));
        List<Panel> first = IntStream.range(0, count)
                .mapToObj(i -> search.add(from + i * FIRST_WIDTH, from + (i + 1) * FIRST_WIDTH))
                .toList();
        search.extend(first.get(0), -1, Double.POSITIVE_INFINITY);
        search.extend(first.get(count - 1), 1, Double.isFinite(tailIndex) ? POWER_TAIL : Double.POSITIVE_INFINITY);
        return search.refine();
    }

    private void extend(Panel outermost, int side, double farthest) {
        Panel last = outermost;
        double gone = 0;
        for (double width = FIRST_WIDTH; gone < farthest; width *= 2) {
            double edge = side > 0 ? last.to : last.from;
            double atEnd = last.logAtNode(side < 0 ? 0 : Legendre.NODES - 1);
            boolean rises = last.fall(side < 0) < 0 && atEnd == 0;
            if (!rises && !matters(logDensity.applyAsDouble(edge), edge)) {
                return;
            }
            if (gone > WIDEST) {
                throw new IllegalArgumentException("the log of the scale spreads over more than " + Checks.show(WIDEST)
                        + ": use a narrower prior");
            }
            last = side > 0 ? add(edge, edge + width) : add(edge - width, edge);
            gone += width;
        }
    }

    private List<Panel> refine() {
        List<Candidate> done = new ArrayList<>();
        for (Candidate next = open.poll(); next != null; next = open.poll()) {
            Panel panel = next.panel;
            if (!matters(next.ceiling, panel.to)) {
                continue;
            }
            if (isResolved(panel, next.parentError)) {
                done.add(next);
            } else {
                double middle = 0.5 * (panel.from + panel.to);
                add(panel.from, middle, panel.logError);
                add(middle, panel.to, panel.logError);
            }
        }
        return done.stream()
                .filter(candidate -> matters(candidate.ceiling, candidate.panel.to))
                .map(Candidate::panel)
                .sorted(Comparator.comparingDouble(panel -> panel.from))
                .toList();
    }

    private boolean isResolved(Panel panel, double parentError) {
        double error = panel.logError;
        double allowed = TOLERANCE * (1 + Math.abs(top - panel.top)) + 16 * Math.ulp(top);
        return -panel.lowest < 2 * DEPTH && (error < allowed || (error < NOISE && error > parentError / 4));
    }

    private boolean matters(double height, double t) {
        return height >= top - DEPTH || height + tilt(t) >= momentTop - DEPTH;
    }

    private double tilt(double t) {
        return moment * Math.min(t, OVERFLOW);
    }

    private Panel add(double from, double to) {
        return add(from, to, Double.POSITIVE_INFINITY);
    }

    private Panel add(double from, double to, double parentError) {
        double[] values = Legendre.sample(logDensity, from, to);
        if (!Arrays.stream(values).allMatch(Double::isFinite)) {
            throw new IllegalArgumentException(
                    "the data and the priors differ in size by more than a double can hold: check their units");
        }
        var panel = new Panel(from, to, values);
        if (++made > MOST_PANELS || !(from < to)) {
            throw new IllegalArgumentException(
                    "the scale's posterior is lost in rounding: the priors and the data are too far apart");
        }
        top = Math.max(top, panel.top);
        momentTop = Math.max(
                momentTop,
                Math.max(panel.top + tilt(from), values[Legendre.NODES - 1] + tilt(panel.node(Legendre.NODES - 1))));
        open.add(new Candidate(panel, ceiling(panel, values), parentError));
        return panel;
    }

    /** The highest value at the nodes and the ends, raised wherever the parabola through three neighbours turns. */
    private double ceiling(Panel panel, double[] atNodes) {
        int last = Legendre.NODES + 1;
        double[] points = new double[last + 1];
        double[] values = new double[last + 1];
        Arrays.setAll(points, i -> i == 0 ? panel.from : i == last ? panel.to : panel.node(i - 1));
        Arrays.setAll(values, i -> i % last == 0 ? logDensity.applyAsDouble(points[i]) : atNodes[i - 1]);
        double ceiling = Math.max(panel.top, Math.max(values[0], values[last]));
        for (int i = 1; i < last; i++) {
            double rise = (values[i] - values[i - 1]) / (points[i] - points[i - 1]);
            double fall = (values[i] - values[i + 1]) / (points[i + 1] - points[i]);
            double bend = (rise + fall) / (points[i + 1] - points[i - 1]);
            if (rise + bend * (points[i] - points[i - 1]) > 0 && fall + bend * (points[i + 1] - points[i]) > 0) {
                double steps = Math.abs(values[i - 1] - values[i]) + Math.abs(values[i + 1] - values[i]);
                ceiling = Math.max(ceiling, values[i] + 2 * steps);
            }
        }
        return ceiling;
    }
}
