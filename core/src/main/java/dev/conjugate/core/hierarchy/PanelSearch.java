package dev.conjugate.core.hierarchy;

import dev.conjugate.core.math.Checks;
import java.util.ArrayList;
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
    /** This far beyond the last feature, a power tail has long been exact. */
    private static final double POWER_TAIL = 250;
    /** A moment that has weight beyond this log scale overflows. */
    private static final double OVERFLOW = 1500;

    private static final double WIDEST = 1e5;
    private static final int MOST_PANELS = 4000;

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
        this.logDensity = logDensity;
        moment = tailIndex > 2 ? 2 : tailIndex > 1 ? 1 : 0;
    }

    /** Panels in increasing order, with gaps where the density is negligible. See {@link ScaleTable} for the arguments. */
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
            boolean rises = last.fall(side) < 0 && last.end(side) >= last.highest;
            if (!rises && !matters(last.end(side), edge)) {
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
                add(panel.from, middle, panel.error());
                add(middle, panel.to, panel.error());
            }
        }
        return done.stream()
                .filter(candidate -> matters(candidate.ceiling, candidate.panel.to))
                .map(Candidate::panel)
                .sorted(Comparator.comparingDouble(panel -> panel.from))
                .toList();
    }

    private boolean isResolved(Panel panel, double parentError) {
        double error = panel.error();
        double allowed = TOLERANCE * (1 + Math.abs(top - panel.highest)) + 4 * Math.ulp(top);
        return panel.highest - panel.lowest < 2 * DEPTH
                && (error < allowed || (error < NOISE && error > parentError / 4));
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
        var panel = new Panel(logDensity, from, to);
        if (++made > MOST_PANELS || !(from < to)) {
            throw new IllegalArgumentException(
                    "the scale's posterior is lost in rounding: the priors and the data are too far apart");
        }
        top = Math.max(top, panel.highest);
        momentTop = Math.max(momentTop, Math.max(panel.highest + tilt(from), panel.end(1) + tilt(to)));
        open.add(new Candidate(panel, panel.ceiling(), parentError));
        return panel;
    }
}
