package dev.conjugate.core.hierarchy;

import dev.conjugate.core.distribution.Tails;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Roots;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * The law of the log of a scale, tabulated from its unnormalised log density. Polynomials stand in for that function, so it
 * is not called again. They are cut into cells that one Gauss-Legendre rule integrates. Beyond the cells, where the
 * density is negligible or a power of the scale, its log goes on in a straight line.
 */
final class ScaleTable implements Tails, Serializable {
    private static final long serialVersionUID = 1L;
    private static final GaussRule RULE = GaussRule.LEGENDRE;
    private static final double CELL_WIDTH = 1;
    private static final double CELL_RANGE = 3;

    /** Part of a panel, over which the density changes little. */
    record Cell(Panel panel, double from, double to) implements Serializable {}

    private final Cell[] cells;
    private final double[] starts;
    private final double tailIndex;
    private final double top;
    /** The log of the integral, less the top. */
    private final double logMass;

    private final double lowerFall;
    private final double upperFall;
    /** The probability below the start of each cell, and then below the end of the last. */
    private final double[] below;

    private final double[] above;

    /**
     * @param logDensity of the log of the scale, with its Jacobian, and smooth
     * @param from with {@code to}, bounds every valley of the density. Outside, it is followed until it has fallen away
     * @param tailIndex the order from which the scale's moments are infinite; positive, and maybe infinite
     */
    ScaleTable(DoubleUnaryOperator logDensity, double from, double to, double tailIndex) {
        this.tailIndex = tailIndex;
        List<Panel> panels = PanelSearch.cover(logDensity, from, to, tailIndex);
        top = panels.stream().mapToDouble(panel -> panel.highest).max().orElseThrow();
        List<Cell> all = new ArrayList<>();
        panels.forEach(panel -> cut(panel, panel.from, panel.to, all));
        cells = all.toArray(Cell[]::new);
        starts = all.stream().mapToDouble(Cell::from).toArray();
        lowerFall = snapped(panels.get(0).fall(-1), 1);
        upperFall = snapped(panels.get(panels.size() - 1).fall(1), tailIndex);

        int count = cells.length;
        double[] masses = all.stream()
                .mapToDouble(cell -> integral(cell, cell.from, cell.to, 0))
                .toArray();
        below = new double[count + 1];
        above = new double[count + 1];
        below[0] = Math.exp(cells[0].panel.at(from(), top)) / lowerFall;
        above[count] = Math.exp(cells[count - 1].panel.at(to(), top)) / upperFall;
        for (int i = 0; i < count; i++) {
            below[i + 1] = below[i] + masses[i];
            above[count - i - 1] = above[count - i] + masses[count - i - 1];
        }
        double mass = below[count] + above[count];
        Arrays.setAll(below, i -> below[i] / mass);
        Arrays.setAll(above, i -> above[i] / mass);
        logMass = Math.log(mass);
    }

    /** The known slope of a power tail, if the table has reached it. */
    private static double snapped(double fall, double exact) {
        return Math.abs(fall - exact) < 1e-5 ? exact : Math.max(fall, 1e-6);
    }

    private static void cut(Panel panel, double from, double to, List<Cell> cells) {
        if (to - from <= CELL_WIDTH && range(panel, from, to) <= CELL_RANGE) {
            cells.add(new Cell(panel, from, to));
        } else {
            cut(panel, from, 0.5 * (from + to), cells);
            cut(panel, 0.5 * (from + to), to, cells);
        }
    }

    private static double range(Panel panel, double from, double to) {
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i <= 4; i++) {
            double value = panel.at(from + 0.25 * i * (to - from), panel.highest);
            least = Math.min(least, value);
            most = Math.max(most, value);
        }
        return to - from < 8 * Math.ulp(from) ? 0 : most - least;
    }

    private double integral(Cell cell, double from, double to, double logDivisor) {
        double sum = 0;
        for (int i = 0; i < RULE.size(); i++) {
            sum += RULE.weights()[i] * Math.exp(cell.panel.at(from + RULE.points()[i] * (to - from), top) - logDivisor);
        }
        return sum * (to - from);
    }

    /** The log of the integral of the density as it was given. */
    double logIntegral() {
        return top + logMass;
    }

    double tailIndex() {
        return tailIndex;
    }

    List<Cell> cells() {
        return Arrays.asList(cells);
    }

    double from() {
        return starts[0];
    }

    double to() {
        return cells[cells.length - 1].to;
    }

    /** The slope of the log density below the cells. It is exactly 1 if the scale's density at 0 is positive. */
    double lowerFall() {
        return lowerFall;
    }

    /** Minus the slope of the log density above the cells. */
    double upperFall() {
        return upperFall;
    }

    double logDensity(Cell cell, double t) {
        return cell.panel.at(t, top) - logMass;
    }

    double logDensity(double t) {
        if (t < from()) {
            return logDensity(from()) - lowerFall * (from() - t);
        }
        if (t > to()) {
            return logDensity(to()) - upperFall * (t - to());
        }
        int index = cellAt(t);
        Cell cell = cells[index];
        if (!(t > cell.to)) {
            return logDensity(cell, t);
        }
        double share = (t - cell.to) / (starts[index + 1] - cell.to);
        return (1 - share) * logDensity(cell, cell.to) + share * logDensity(starts[index + 1]);
    }

    private int cellAt(double t) {
        int found = Arrays.binarySearch(starts, t);
        return found >= 0 ? found : Math.max(0, -found - 2);
    }

    @Override
    public double below(double t) {
        if (t < from() || t > to()) {
            return t < from() ? Math.exp(logBelow(t)) : 1 - above(t);
        }
        int index = cellAt(t);
        Cell cell = cells[index];
        return Math.min(1, below[index] + integral(cell, cell.from, Math.min(t, cell.to), logMass));
    }

    @Override
    public double above(double t) {
        if (t < from() || t > to()) {
            return t > to() ? Math.exp(logAbove(t)) : 1 - below(t);
        }
        int index = cellAt(t);
        Cell cell = cells[index];
        return Math.min(1, above[index + 1] + integral(cell, Math.min(t, cell.to), cell.to, logMass));
    }

    double logBelow(double t) {
        return t < from() ? logDensity(t) - Math.log(lowerFall) : logTail(below(t), above(t));
    }

    double logAbove(double t) {
        return t > to() ? logDensity(t) - Math.log(upperFall) : logTail(above(t), below(t));
    }

    private static double logTail(double tail, double opposite) {
        return tail < 0.5 ? Math.log(tail) : Math.log1p(-opposite);
    }

    @Override
    public double quantileBelow(double p) {
        if (Checks.probability("p", p) > 0.5) {
            return quantileAbove(1 - p);
        }
        if (p <= below[0]) {
            return p == 0 ? Double.NEGATIVE_INFINITY : from() + Math.log(p / below[0]) / lowerFall;
        }
        int index = 0;
        while (index < cells.length && below[index + 1] < p) {
            index++;
        }
        return index == cells.length ? beyond(1 - p) : root(cells[index], t -> below(t) - p);
    }

    @Override
    public double quantileAbove(double p) {
        if (Checks.probability("p", p) > 0.5) {
            return quantileBelow(1 - p);
        }
        if (p <= above[cells.length]) {
            return beyond(p);
        }
        int index = cells.length - 1;
        while (index > 0 && above[index] < p) {
            index--;
        }
        return root(cells[index], t -> p - above(t));
    }

    private double beyond(double p) {
        return p == 0 ? Double.POSITIVE_INFINITY : to() - Math.log(p / above[cells.length]) / upperFall;
    }

    private static double root(Cell cell, DoubleUnaryOperator increasing) {
        return Roots.within(increasing, cell.from, cell.to);
    }

    /** The log of the mean of exp(logValue), where that grows as the scale to a power below the tail index. */
    double logMean(DoubleUnaryOperator logValue, double power) {
        double highest = logAbove(to()) + logValue.applyAsDouble(to());
        highest = upperFall > power && highest > -1e300 ? highest - Math.log1p(-power / upperFall) : -1e300;
        double sum = 1;
        for (Cell cell : cells) {
            double width = cell.to - cell.from;
            for (int i = 0; i < RULE.size(); i++) {
                double t = cell.from + RULE.points()[i] * width;
                double term = logDensity(cell, t) + logValue.applyAsDouble(t);
                if (term > highest) {
                    sum *= Math.exp(highest - term);
                    highest = term;
                }
                sum += RULE.weights()[i] * width * Math.exp(term - highest);
            }
        }
        return highest + Math.log(sum);
    }
}
