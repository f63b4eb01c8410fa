package dev.conjugate.core.hierarchy.table;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * The posterior of the log of a scale, far into its tails. Its panels are so short that their nodes also integrate powers of
 * the scale. Beyond them the density is negligible, or a power of the scale.
 *
 * @param logIntegral the log of the integral of the density as it was given
 * @param tailIndex the order from which the scale's moments are infinite; positive, and maybe infinite
 */
public record ScaleTable(DensityTable logScale, double logIntegral, double tailIndex) implements Serializable {
    private static final double MAX_WIDTH = 2;
    private static final double MAX_RANGE = 6;

    /**
     * Searches for the mass of a density, and tabulates it.
     *
     * @param logDensity of the log of the scale, with its Jacobian, and smooth
     * @param from with {@code to}, bounds every valley of the density. Outside, it is followed until it has fallen away
     */
    public static ScaleTable of(DoubleUnaryOperator logDensity, double from, double to, double tailIndex) {
        List<Panel> found = PanelSearch.cover(logDensity, from, to, tailIndex);
        double top = found.stream().mapToDouble(panel -> panel.top).max().orElseThrow();
        List<Panel> cells = new ArrayList<>();
        for (Panel panel : found) {
            DoubleUnaryOperator relative = t -> panel.logAt(t) + (panel.top - top);
            if (!cells.isEmpty()) {
                bridge(cells, panel.from, relative.applyAsDouble(panel.from));
            }
            cut(relative, panel.from, panel.to, cells);
        }
        Panel first = cells.get(0);
        Panel last = cells.get(cells.size() - 1);
        double lowerDecay = snapped(first.fall(true), 1);
        double upperDecay = snapped(last.fall(false), tailIndex);
        double below = first.top + first.logAt(first.from) - Math.log(lowerDecay);
        double above = last.top + last.logAt(last.to) - Math.log(upperDecay);
        double inside = cells.stream()
                .mapToDouble(cell -> cell.area * Math.exp(cell.top))
                .sum();
        double logMass = Math.log(inside + Math.exp(below) + Math.exp(above));
        var table = new DensityTable(
                cells.toArray(Panel[]::new),
                new DensityTable.End(lowerDecay, below - logMass),
                new DensityTable.End(upperDecay, above - logMass),
                new double[] {logMass},
                0,
                0);
        return new ScaleTable(table, top + logMass, tailIndex);
    }

    /** The known slope of a power tail, if the table has reached it. */
    private static double snapped(double fall, double exact) {
        return Math.abs(fall - exact) < 1e-5 ? exact : Math.max(fall, 1e-6);
    }

    /** Crosses a valley of negligible density, if there is one before this point, in a straight line. */
    private static void bridge(List<Panel> cells, double to, double height) {
        Panel last = cells.get(cells.size() - 1);
        if (last.to < to) {
            double start = last.top + last.logAt(last.to);
            cut(t -> start + (height - start) * (t - last.to) / (to - last.to), last.to, to, cells);
        }
    }

    private static void cut(DoubleUnaryOperator logDensity, double from, double to, List<Panel> cells) {
        if (to - from <= MAX_WIDTH && range(logDensity, from, to) <= MAX_RANGE) {
            cells.add(new Panel(from, to, Legendre.sample(logDensity, from, to)));
        } else {
            cut(logDensity, from, 0.5 * (from + to), cells);
            cut(logDensity, 0.5 * (from + to), to, cells);
        }
    }

    /** Over the whole interval, if the log density were as steep everywhere as in its steepest quarter. */
    private static double range(DoubleUnaryOperator logDensity, double from, double to) {
        double steepest = 0;
        double before = logDensity.applyAsDouble(from);
        for (int i = 1; i <= 4; i++) {
            double value = logDensity.applyAsDouble(from + 0.25 * i * (to - from));
            steepest = Math.max(steepest, Math.abs(value - before));
            before = value;
        }
        return to - from < 64 * Math.ulp(from) ? 0 : 4 * steepest;
    }

    /** The log of the mean of exp(logValue), where that grows as the scale to a power below the tail index. */
    public double logMean(DoubleUnaryOperator logValue, double power) {
        double decay = logScale.decay(false);
        double highest = logScale.logTail(logScale.to(), false) + logValue.applyAsDouble(logScale.to());
        highest = decay > power && highest > -1e300 ? highest - Math.log1p(-power / decay) : -1e300;
        double sum = 1;
        for (Panel panel : logScale.panels()) {
            for (int i = 0; i < Legendre.NODES; i++) {
                double logDensity = panel.logAtNode(i) + (panel.top - logScale.logTotal());
                double term = logDensity + logValue.applyAsDouble(panel.node(i));
                if (term > highest) {
                    sum *= Math.exp(highest - term);
                    highest = term;
                }
                sum += Legendre.weight(i) * panel.half * Math.exp(term - highest);
            }
        }
        return highest + Math.log(sum);
    }
}
