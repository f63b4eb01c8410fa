package dev.conjugate.core.hierarchy.table;

import dev.conjugate.core.math.Logs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** Tabulates a density whose peaks are known: lays panels of doubling width outwards from each, and halves the coarse ones. */
final class PanelGrowth {
    private static final int NODES = Legendre.NODES;
    private static final double TOLERANCE = 2e-10;
    private static final double NEGLIGIBLE = 1e-15;
    private static final int MAX_PANELS = 400;

    private final DensityTable.Plan plan;
    private final List<Weighed> panels = new ArrayList<>();

    /** The log of the integral, and then of that under each tilt. */
    private final double[] logTotals;

    private PanelGrowth(DensityTable.Plan plan) {
        this.plan = plan;
        logTotals = new double[plan.tilts().size() + 1];
        Arrays.fill(logTotals, Double.NEGATIVE_INFINITY);
    }

    static DensityTable tabulate(DensityTable.Plan plan) {
        var growth = new PanelGrowth(plan);
        growth.grow();
        return growth.table();
    }

    private DensityTable table() {
        int first = 0;
        int last = panels.size() - 1;
        double cutShare =
                panels.get(first).shareBeyond(0, logTotals) + panels.get(last).shareBeyond(1, logTotals);
        double noise = 0;
        for (Weighed each : panels) {
            noise += each.noise * each.share(logTotals);
        }
        while (panels.get(first).share(logTotals) < NEGLIGIBLE / 100) {
            first++;
        }
        while (panels.get(last).share(logTotals) < NEGLIGIBLE / 100) {
            last--;
        }
        Panel[] kept = new Panel[last + 1 - first];
        for (int i = first; i <= last; i++) {
            kept[i - first] = panels.get(i).panel;
        }
        return new DensityTable(
                kept, end(kept[0], true), end(kept[kept.length - 1], false), logTotals, cutShare, noise);
    }

    /** What lies beyond a limit of the plan is not part of the law, so an end never holds more than a negligible mass. */
    private DensityTable.End end(Panel panel, boolean lower) {
        double decay = panel.fall(lower) > 0 ? panel.fall(lower) : 1 / panel.half;
        double logDensity = panel.logAt(lower ? panel.from : panel.to) + (panel.top - logTotals[0]);
        return new DensityTable.End(decay, Math.min(Math.log(NEGLIGIBLE), logDensity - Math.log(decay)));
    }

    private void grow() {
        List<Summit> summits = new ArrayList<>(plan.summits());
        summits.replaceAll(s -> Summit.at(Math.max(plan.from(), Math.min(plan.to(), s.centre())), s.width()));
        summits.sort(Comparator.comparingDouble(Summit::centre));
        for (int i = 1; i < summits.size(); i++) {
            double middle = summits.get(i - 1).centre() / 2 + summits.get(i).centre() / 2;
            walk(summits.get(i - 1), 1, middle, false);
            walk(summits.get(i), -1, middle, false);
        }
        walk(summits.get(0), -1, plan.from(), true);
        walk(summits.get(summits.size() - 1), 1, plan.to(), true);
        panels.sort(Comparator.comparingDouble(each -> each.panel.from));
        while (halveCoarse()) {
            Arrays.fill(logTotals, Double.NEGATIVE_INFINITY);
            panels.forEach(this::count);
        }
    }

    private void walk(Summit start, int side, double limit, boolean mayStop) {
        double at = start.centre();
        for (int i = 0; at != limit; i++) {
            double width = Math.scalb(3 * start.width(), Math.max(0, i - 2));
            double next = side * (limit - at) < 1.25 * width ? limit : at + side * width;
            Weighed each = newPanel(Math.min(at, next), Math.max(at, next));
            panels.add(each);
            count(each);
            if (mayStop && each.shareBeyond((side + 1) / 2, logTotals) < NEGLIGIBLE) {
                return;
            }
            at = next;
        }
    }

    private boolean halveCoarse() {
        int before = panels.size();
        for (int i = before - 1; i >= 0; i--) {
            Weighed each = panels.get(i);
            double share = each.share(logTotals);
            // Tails are held more tightly than their mass asks, for the sake of their quantiles.
            if (Math.min(1, each.error) * share > TOLERANCE * Math.max(1e-4, Math.sqrt(share))) {
                double middle = each.panel.from / 2 + each.panel.to / 2;
                panels.set(i, newPanel(each.panel.from, middle));
                panels.add(i + 1, newPanel(middle, each.panel.to));
            }
        }
        return panels.size() > before;
    }

    private Weighed newPanel(double from, double to) {
        if (panels.size() >= MAX_PANELS || !(from < to)) {
            throw DensityTable.beyondReach("its quadrature does not converge");
        }
        return new Weighed(plan, from, to);
    }

    private void count(Weighed each) {
        for (int i = 0; i < logTotals.length; i++) {
            logTotals[i] = Logs.sum(logTotals[i], each.logMasses[i]);
        }
    }

    /** A panel with its masses under the plan's tilts, and its errors. */
    private static final class Weighed {
        final Panel panel;

        // Plain and then under each tilt: the log of the mass, and of the density at the first and the last node.
        final double[] logMasses;
        final double[][] logEnds;

        /** The relative error that rounding alone causes. */
        final double noise;

        final double error;

        Weighed(DensityTable.Plan plan, double from, double to) {
            double[] values = Legendre.sample(plan.logDensity(), from, to);
            panel = new Panel(from, to, values);
            logMasses = new double[plan.tilts().size() + 1];
            logEnds = new double[2][logMasses.length];
            logMasses[0] = panel.top + Math.log(panel.area);
            logEnds[0][0] = panel.top + panel.logAtNode(0);
            logEnds[1][0] = panel.top + panel.logAtNode(NODES - 1);
            for (int tilt = 1; tilt < logMasses.length; tilt++) {
                weigh(tilt, plan.tilts().get(tilt - 1), values);
            }
            noise = 16 * Math.ulp(panel.top)
                    + 8 * Math.ulp(Math.abs(from) + Math.abs(to)) * (1 - panel.lowest) / panel.half;
            error = Math.max(
                    Math.max(panel.logError, panel.areaError) - noise,
                    plan.roughness().applyAsDouble(from, to));
        }

        private void weigh(int tilt, DoubleUnaryOperator logFactor, double[] values) {
            double[] tilted = new double[NODES];
            double highest = -1e300;
            for (int i = 0; i < NODES; i++) {
                tilted[i] = values[i] + logFactor.applyAsDouble(panel.node(i));
                highest = Math.max(highest, tilted[i]);
            }
            double sum = 0;
            for (int i = 0; i < NODES; i++) {
                sum += Legendre.weight(i) * Math.exp(tilted[i] - highest);
            }
            logMasses[tilt] = highest + Math.log(panel.half * sum);
            logEnds[0][tilt] = tilted[0];
            logEnds[1][tilt] = tilted[NODES - 1];
        }

        double share(double[] logTotals) {
            return greatestShare(logMasses, logTotals);
        }

        /** The share of a further panel as wide as this one, if the density stayed as it is at one end. */
        double shareBeyond(int end, double[] logTotals) {
            return 2 * panel.half * greatestShare(logEnds[end], logTotals);
        }

        private static double greatestShare(double[] logs, double[] logTotals) {
            double greatest = Double.NEGATIVE_INFINITY;
            for (int i = 0; i < logs.length; i++) {
                greatest = Math.max(greatest, logs[i] - logTotals[i]);
            }
            return Math.exp(greatest);
        }
    }
}
