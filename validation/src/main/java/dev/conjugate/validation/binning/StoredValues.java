package dev.conjugate.validation.binning;

import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.validation.problem.Parameter;
import dev.conjugate.validation.problem.Pivot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Pivots from natural values. A stored value stands for the interval that rounds to it, so each pivot lies in an interval
 * too, found by moving one parameter at a time to the ends of its own. Where that matters, the draw is placed within it.
 */
final class StoredValues {
    private static final double WIDEST = 10;
    // Moving one parameter at a time takes time that grows as the cube of their number, so many are moved in a few
    // groups.
    private static final int MOST_MOVED_SINGLY = 32;
    private static final int GROUPS = 3;
    // A pivot that cannot be computed gets a random cell. Below this weight that cannot hide a fault, so it is not
    // counted.
    private static final double SLIGHT_WEIGHT = 1e-3;

    private final Grid grid;
    private final Oddities oddities;
    private final Points points;
    private final List<Rounding> roundings;
    private final List<Placement> placements;
    private final List<int[]> movedTogether = new ArrayList<>();
    private final double[] widths = new double[Points.CAPACITY];
    private @Nullable Intervals intervals;

    StoredValues(Grid grid, Oddities oddities) {
        this.grid = grid;
        this.oddities = oddities;
        points = grid.truth.newPoints();
        roundings = grid.parameters.stream().map(Rounding::new).toList();
        placements =
                grid.pivots.stream().map(pivot -> new Placement(pivot.law())).toList();
        int linked = grid.truth.firstSeparate();
        int groups = linked <= MOST_MOVED_SINGLY ? linked : GROUPS;
        for (int first = 0; first < groups; first++) {
            movedTogether.add(
                    IntStream.iterate(first, p -> p < linked, p -> p + groups).toArray());
        }
        if (linked < roundings.size()) {
            movedTogether.add(IntStream.range(linked, roundings.size()).toArray());
        }
    }

    static String describe(Grid grid, Block block, int draw) {
        return IntStream.range(0, grid.parameters.size())
                .limit(8)
                .mapToObj(p ->
                        grid.parameters.get(p).name() + " = " + block.points().value(grid.firstColumn + p)[draw])
                .collect(Collectors.joining(", "));
    }

    /** Computes the pivots of the values as they stand. */
    void load(Block block, double[][] pivots) {
        points.resize(block.size());
        for (int p = 0; p < roundings.size(); p++) {
            System.arraycopy(block.points().value(grid.firstColumn + p), 0, points.value(p), 0, block.size());
            roundings.get(p).learn(points.value(p), block.size());
        }
        computePivots(pivots);
        if (grid.truth.sumsToOne()) {
            checkSums(block);
        }
    }

    boolean isRounded() {
        return IntStream.range(0, roundings.size())
                .anyMatch(p -> roundings.get(p).matters(points.value(p), points.size()));
    }

    /** Finds the cells of the block just loaded, and returns the intervals of its pivots. */
    Intervals place(Block block, double[][] pivots, int[][] cells) {
        if (intervals == null) {
            // Seeded from the draws, so that forks differ from each other and threads change nothing.
            intervals = new Intervals(
                    grid.cells, Double.hashCode(Arrays.stream(points.value(0)).sum()));
        }
        Intervals range = intervals;
        range.start(pivots, block.size());
        for (int[] group : movedTogether) {
            move(block, group, -1);
            computePivots(range.lowered);
            move(block, group, 1);
            computePivots(range.raised);
            move(block, group, 0);
            range.widen(pivots, block.size(), roundings.size() == 1);
        }
        oddities.exactIntervals &= roundings.size() == 1 && !roundings.get(0).isFullPrecision();
        for (int i = 0; i < block.size(); i++) {
            if (Binner.hasWeight(block, i)) {
                placeDraw(block, i, pivots, range, cells);
            }
        }
        return range;
    }

    /** Moves each parameter of a group to one end of its rounding, or back for side 0. Rounding errors are independent, so within a group the directions are scrambled. */
    private void move(Block block, int[] group, int side) {
        for (int member = 0; member < group.length; member++) {
            int p = group[member];
            double[] stored = block.points().value(grid.firstColumn + p);
            double[] moved = points.value(p);
            int direction = (member * 0x9e3779b9) < 0 ? -side : side;
            if (side == 0) {
                System.arraycopy(stored, 0, moved, 0, block.size());
                continue;
            }
            for (int i = 0; i < block.size(); i++) {
                double end = roundings.get(p).end(stored[i], direction);
                widths[i] = Math.abs(end - moved[i]);
                moved[i] = end;
            }
            if (side > 0) {
                noteWidths(block, p);
            }
        }
    }

    private void noteWidths(Block block, int p) {
        Parameter parameter = grid.parameters.get(p);
        double[] stored = block.points().value(grid.firstColumn + p);
        double[] moved = points.value(p);
        // Where a parameter's law is not known, its own values give the scale: a block spans about six sds.
        DoubleSummaryStatistics seen = Arrays.stream(stored, 0, Double.isNaN(parameter.median()) ? block.size() : 0)
                .summaryStatistics();
        for (int i = 0; i < block.size(); i++) {
            if (Binner.hasWeight(block, i)) {
                if (!(moved[i] >= parameter.lower() && moved[i] <= parameter.upper())) {
                    oddities.impossible(describe(grid, block, i));
                }
                double scale = seen.getCount() > 0
                        ? (seen.getMax() - seen.getMin()) / 6
                        : Math.max(parameter.spread(), Math.abs(stored[i] - parameter.median()));
                double width = widths[i] / scale;
                oddities.roundingSums[p] += Binner.weight(block, i) * (width < WIDEST ? width : WIDEST);
            }
        }
    }

    private void placeDraw(Block block, int i, double[][] pivots, Intervals range, int[][] cells) {
        boolean spreadUnderflowed = false;
        for (int k = 0; k < pivots.length; k++) {
            spreadUnderflowed |= !grid.pivots.get(k).scaled() && Double.isInfinite(pivots[k][i]);
        }
        boolean lost = spreadUnderflowed && grid.pivots.stream().anyMatch(Pivot::scaled);
        for (int k = 0; k < pivots.length; k++) {
            lost |= !(range.lows[k][i] <= range.highs[k][i]);
        }
        if (lost && !spreadUnderflowed && isFarOutside(block, i)) {
            oddities.impossible(describe(grid, block, i));
        }
        for (int k = 0; k < pivots.length; k++) {
            double low = range.lows[k][i];
            double high = range.highs[k][i];
            if (!(low <= high) || (lost && grid.pivots.get(k).scaled())) {
                low = Double.NEGATIVE_INFINITY;
                high = Double.POSITIVE_INFINITY;
            }
            int cell = grid.cells.get(k).cellOf(low);
            // A cell's edge may have rounded to exactly the interval's top, so test just above it.
            if (cell == 0
                    || cell == Cells.COUNT - 1
                    || cell != grid.cells.get(k).cellOf(Math.nextUp(high))) {
                Placement placement = placements.get(k);
                placement.place(low, high, 1 - range.rng.nextDouble());
                cell = placement.cell();
                oddities.placedTails[k] = Math.min(oddities.placedTails[k], placement.tail());
            }
            cells[k][i] = cell;
            oddities.biasSums[k] += Binner.weight(block, i) * range.bias(k, i);
        }
        oddities.lost += lost && Binner.weight(block, i) > SLIGHT_WEIGHT ? 1 : 0;
    }

    // Rounding can make a covariance matrix singular, but not one that stays so when its variances are raised a little.
    private boolean isFarOutside(Block block, int draw) {
        double[] values = new double[roundings.size()];
        for (int p = 0; p < values.length; p++) {
            double x = block.points().value(grid.firstColumn + p)[draw];
            double slack = values.length * (roundings.get(p).end(x, 1) - x) + 1e-12 * x;
            values[p] = grid.parameters.get(p).lower() == 0 ? x + 10 * slack : x;
        }
        return Arrays.stream(values).allMatch(Double::isFinite)
                && !points.support().contains(values);
    }

    // The pivots of a simplex are ratios, which would not notice shares that do not sum to 1.
    private void checkSums(Block block) {
        for (int i = 0; i < block.size(); i++) {
            double sum = 0;
            for (int p = 0; p < roundings.size(); p++) {
                sum += points.value(p)[i];
            }
            if (Math.abs(sum - 1) > 1e-5 && Binner.hasWeight(block, i)) {
                double slack = 0;
                for (int p = 0; p < roundings.size(); p++) {
                    slack += roundings.get(p).end(points.value(p)[i], 1)
                            - roundings.get(p).end(points.value(p)[i], -1);
                }
                if (Math.abs(sum - 1) > 1e-5 + slack) {
                    oddities.impossible(describe(grid, block, i) + ", which sum to " + sum);
                }
            }
        }
    }

    private void computePivots(double[][] pivots) {
        points.support().toCoordinates(points);
        grid.truth.computePivots(points, pivots);
    }
}
