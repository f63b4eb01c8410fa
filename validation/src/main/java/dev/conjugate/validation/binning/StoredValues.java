package dev.conjugate.validation.binning;

import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.validation.problem.Parameter;
import dev.conjugate.validation.problem.Pivot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * Pivots from natural values. A stored value stands for the interval that rounds to it, so each pivot lies in an interval
 * too, within which the draw is placed. One nudge of all parameters shows about how wide that is. Where it is not
 * negligible, it is found by moving one parameter at a time to the ends of its own.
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

    // Its multiples are evenly spread and never alike.
    private static final double GOLDEN_RATIO = 0.6180339887498949;

    private final Grid grid;
    private final Oddities oddities;
    private final Points points;
    private final List<Rounding> roundings;
    private final List<Placement> placements;
    private final List<int[]> movedTogether = new ArrayList<>();
    private final double[][] pivots;
    // The weights of the block's draws; 0 for those that cannot change any sum.
    private final double[] weights = new double[Points.CAPACITY];
    private final boolean[] isLost = new boolean[Points.CAPACITY];
    // Whether the sentinels of every block so far have spared the other draws their nudge.
    private boolean seemsFine = true;
    private @Nullable Intervals intervals;
    private @Nullable Widening widening;
    private @Nullable UniformRandomProvider random;

    /** @param pivots where those of each block are put */
    StoredValues(Grid grid, Oddities oddities, double[][] pivots) {
        this.pivots = pivots;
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
    void load(Block block) {
        points.resize(block.size());
        for (int p = 0; p < roundings.size(); p++) {
            System.arraycopy(stored(block, p), 0, points.value(p), 0, block.size());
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
    Intervals place(Block block, int[][] cells) {
        if (intervals == null || random == null) {
            intervals = new Intervals(grid);
            // Seeded from the draws, so that forks differ from each other and threads change nothing.
            random =
                    Chunks.stream(Double.hashCode(Arrays.stream(points.value(0)).sum()), 0);
        }
        for (int i = 0; i < block.size(); i++) {
            weights[i] = Binner.hasWeight(block, i) ? Binner.weight(block, i) : 0;
        }
        for (int p = 0; p < roundings.size(); p++) {
            noteWidths(block, p);
        }
        int[] coarse = coarseDraws(block, intervals);
        Arrays.fill(isLost, false);
        if (coarse.length > 0) {
            widen(block, coarse, intervals);
            for (int draw : coarse) {
                noteIfLost(block, draw, intervals);
            }
        }
        oddities.exactIntervals &= roundings.size() == 1 && !roundings.get(0).isFullPrecision();
        for (int k = 0; k < pivots.length; k++) {
            place(k, block.size(), intervals, random, cells[k]);
        }
        return intervals;
    }

    /** The draws whose intervals must be worked out with care. Those of the others are set. */
    private int[] coarseDraws(Block block, Intervals range) {
        int[] all = IntStream.range(0, block.size()).toArray();
        // Along a single pivot, even fine rounding makes draws coincide, and only true intervals tell how often.
        if (roundings.size() == 1 || pivots.length == 1) {
            return all;
        }
        if (seemsFine) {
            int[] sentinels = Sentinels.among(points, pivots, grid);
            nudge(block, sentinels, range.highs);
            seemsFine = range.barelyMove(pivots, range.highs, sentinels);
        }
        if (!seemsFine) {
            nudge(block, all, range.highs);
        }
        return range.setRoughly(pivots, seemsFine ? pivots : range.highs, block.size());
    }

    private void noteWidths(Block block, int p) {
        Parameter parameter = grid.parameters.get(p);
        Rounding rounding = roundings.get(p);
        double[] stored = stored(block, p);
        // Where a parameter's law is not known, its own values give the scale: a block spans about six sds.
        DoubleSummaryStatistics seen = Arrays.stream(stored, 0, Double.isNaN(parameter.median()) ? block.size() : 0)
                .summaryStatistics();
        double seenScale = (seen.getMax() - seen.getMin()) / 6;
        double sum = 0;
        for (int i = 0, n = block.size(); i < n; i++) {
            double x = stored[i];
            if (weights[i] > 0) {
                if (!parameter.allows(x) && !parameter.allows(rounding.end(x, 1))) {
                    oddities.impossible(describe(grid, block, i));
                }
                double distance = Math.abs(x - parameter.median());
                double sds =
                        rounding.width(x) / (seen.getCount() > 0 ? seenScale : Math.max(parameter.spread(), distance));
                sum += weights[i] * (sds < WIDEST ? sds : WIDEST);
            }
        }
        oddities.roundingSums[p] += sum;
    }

    /**
     * Computes the pivots of some draws with each parameter moved by about half of its rounding. The share differs among
     * parameters, so that their effects on a pivot do not cancel.
     */
    private void nudge(Block block, int[] draws, double[][] out) {
        points.resize(draws.length);
        for (int p = 0; p < roundings.size(); p++) {
            nudge(p, stored(block, p), draws);
        }
        computePivots(out);
    }

    private void nudge(int p, double[] stored, int[] draws) {
        Parameter parameter = grid.parameters.get(p);
        Rounding rounding = roundings.get(p);
        double[] moved = points.value(p);
        double share = direction(p) * (1 + p * GOLDEN_RATIO % 1) / 2;
        for (int j = 0; j < draws.length; j++) {
            double x = stored[draws[j]];
            double step = share * rounding.width(x);
            moved[j] = parameter.allows(x + step)
                    ? x + step
                    : parameter.allows(x - step) ? x - step : farthest(parameter, x);
        }
    }

    private static double farthest(Parameter parameter, double x) {
        return x - parameter.lower() > parameter.upper() - x ? parameter.lower() : parameter.upper();
    }

    /** Rounding errors are independent, so parameters that are moved together go in scrambled directions. */
    private static int direction(int position) {
        return (position * 0x9e3779b9) < 0 ? -1 : 1;
    }

    private void widen(Block block, int[] draws, Intervals range) {
        if (widening == null) {
            widening = new Widening(grid.cells, pivots, range);
        }
        widening.start(draws);
        points.resize(draws.length);
        move(block, draws, IntStream.range(0, roundings.size()).toArray(), 0);
        for (int[] group : movedTogether) {
            move(block, draws, group, -1);
            computePivots(widening.lowered);
            move(block, draws, group, 1);
            computePivots(widening.raised);
            move(block, draws, group, 0);
            for (int k = 0; k < pivots.length; k++) {
                widening.widen(k, roundings.size() == 1);
            }
        }
        for (int k = 0; k < pivots.length; k++) {
            oddities.biasSums[k] += widening.bias(k, weights);
        }
    }

    /** Moves each parameter of a group to one end of its rounding, or back for side 0. */
    private void move(Block block, int[] draws, int[] group, int side) {
        for (int member = 0; member < group.length; member++) {
            Rounding rounding = roundings.get(group[member]);
            double[] stored = stored(block, group[member]);
            double[] moved = points.value(group[member]);
            int direction = side * direction(member);
            for (int j = 0; j < draws.length; j++) {
                moved[j] = side == 0 ? stored[draws[j]] : rounding.end(stored[draws[j]], direction);
            }
        }
    }

    private void noteIfLost(Block block, int i, Intervals range) {
        boolean spreadUnderflowed = false;
        boolean lost = false;
        for (int k = 0; k < pivots.length; k++) {
            spreadUnderflowed |=
                    Double.isInfinite(pivots[k][i]) && !grid.pivots.get(k).scaled();
            lost |= !(range.lows[k][i] <= range.highs[k][i]);
        }
        isLost[i] = lost || (spreadUnderflowed && grid.pivots.stream().anyMatch(Pivot::scaled));
        if (lost && weights[i] > 0 && !spreadUnderflowed && isFarOutside(block, i)) {
            oddities.impossible(describe(grid, block, i));
        }
        oddities.lost += isLost[i] && weights[i] > SLIGHT_WEIGHT ? 1 : 0;
    }

    private void place(int k, int count, Intervals range, UniformRandomProvider rng, int[] cells) {
        Edges edges = grid.cells.get(k);
        boolean isScaled = grid.pivots.get(k).scaled();
        double[] lows = range.lows[k];
        double[] highs = range.highs[k];
        for (int i = 0; i < count; i++) {
            boolean isKnown = lows[i] <= highs[i] && !(isLost[i] && isScaled);
            double low = isKnown ? lows[i] : Double.NEGATIVE_INFINITY;
            double high = isKnown ? highs[i] : Double.POSITIVE_INFINITY;
            int cell = edges.cellOf(low);
            // A cell's edge may have rounded to exactly the interval's top.
            boolean isSettled = cell > 0 && cell < Cells.COUNT - 1 && high < edges.top(cell);
            cells[i] = isSettled || weights[i] == 0 ? cell : placeAtRandom(k, low, high, rng);
        }
    }

    private int placeAtRandom(int k, double low, double high, UniformRandomProvider rng) {
        Placement placement = placements.get(k);
        placement.place(low, high, 1 - rng.nextDouble());
        oddities.placedTails[k] = Math.min(oddities.placedTails[k], placement.tail());
        return placement.cell();
    }

    private double[] stored(Block block, int p) {
        return block.points().value(grid.firstColumn + p);
    }

    // Rounding can make a covariance matrix singular, but not one that stays so when its variances are raised a little.
    private boolean isFarOutside(Block block, int draw) {
        double[] values = new double[roundings.size()];
        for (int p = 0; p < values.length; p++) {
            double x = stored(block, p)[draw];
            double slack = values.length * (roundings.get(p).end(x, 1) - x) + 1e-12 * x;
            values[p] = grid.parameters.get(p).lower() == 0 ? x + 10 * slack : x;
        }
        return Arrays.stream(values).allMatch(Double::isFinite)
                && !points.support().contains(values);
    }

    // The pivots of a simplex are ratios, which would not notice shares that do not sum to 1.
    private void checkSums(Block block) {
        double[] sums = new double[block.size()];
        for (int p = 0; p < roundings.size(); p++) {
            BlockMath.addMultiple(1, points.value(p), sums, sums.length);
        }
        for (int i = 0; i < sums.length; i++) {
            double sum = sums[i];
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

    private void computePivots(double[][] out) {
        points.support().toCoordinates(points);
        grid.truth.computePivots(points, out, grid.threads);
    }
}
