package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.parallel.RandomBits;
import dev.conjugate.sampling.support.Points;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A distribution on the line that, scaled up, lies just above a density. It has equally likely parts: flat cells of equal
 * area, and a heavy tail on each side. A draw costs one random number and no logarithm.
 */
final class CellTable {
    static final int CELLS = 1024;

    private static final int SLOTS = CELLS + 2;
    private static final int STEPS = 4096;
    private static final double DRAWS_PER_TAIL = -1 / Math.log((double) CELLS / SLOTS);

    // A cell is origin + width * [1, 2), since random bits make a number in that range most cheaply. The three columns
    // share an array, which leaves the hot loop enough registers.
    private static final int ORIGIN = 0;
    private static final int WIDTH = CELLS;
    private static final int NEGATIVE_LOG_DENSITY = 2 * CELLS;

    private final double[] columns = new double[3 * CELLS];
    private final double[] edges;
    // An index of the edges by even steps, so that a search for a cell has few to look at.
    private final int[] edgesBefore = new int[STEPS + 1];
    private final double firstStep;
    private final double stepsPerUnit;
    private final HalfTable.Tail lowerTail;
    private final HalfTable.Tail upperTail;
    private final double logCeiling;

    CellTable(Profile below, Profile above) {
        double reference = Math.max(below.peak(), above.peak());
        var lower = new HalfTable(below, reference);
        var upper = new HalfTable(above, reference);
        double area = (lower.mass() + upper.mass()) / (CELLS - 14);
        int lowerCells = 0;
        int count = 0;
        // Adjust the area until the cells fill the table: their number is nearly inversely proportional to it.
        for (int round = 0; round == 0 || count > CELLS || (count < CELLS - 1 && round < 6); round++) {
            area *= round == 0 ? 1 : (count + 0.5) / (CELLS + 0.25);
            lowerCells = lower.layCells(area);
            count = lowerCells + upper.layCells(area);
        }
        lowerTail = lower.tail(area, -1);
        upperTail = upper.tail(area, 1);
        edges = new double[count + 1];
        for (int k = 0; k <= count; k++) {
            edges[k] = k < lowerCells ? -lower.edge(lowerCells - k) : upper.edge(k - lowerCells);
        }
        // If the cells are too few for their slots, some are proposed more than once.
        for (int slot = 0; slot < CELLS; slot++) {
            int k = slot % count;
            int copies = (CELLS - 1 - k) / count + 1;
            double width = edges[k + 1] - edges[k];
            columns[ORIGIN + slot] = edges[k] - width;
            columns[WIDTH + slot] = width;
            columns[NEGATIVE_LOG_DENSITY + slot] = Math.log(SLOTS * width / copies);
        }
        firstStep = edges[count / 64];
        stepsPerUnit = STEPS / (edges[count - count / 64] - firstStep);
        for (double edge : edges) {
            edgesBefore[step(edge) + 1]++;
        }
        for (int step = 0; step < STEPS; step++) {
            edgesBefore[step + 1] += edgesBefore[step];
        }
        logCeiling = reference + Math.log(area * SLOTS);
    }

    /** The largest log ratio of the profile's density, relative to its origin, to this one. */
    double logCeiling() {
        return logCeiling;
    }

    /** Draws a coordinate of each point, and subtracts the log density of the draws from {@code logWeights}. */
    void fill(UniformRandomProvider rng, Points points, int coordinate, double[] logWeights) {
        double[] draws = points.coordinate(coordinate);
        long[] bits = RandomBits.fill(rng, points);
        fillFromCells(bits, draws, logWeights, points.size());
        // A branch to the tails would slow the hot loop by a third. They replace draws afterwards, at geometric gaps.
        for (int i = gap(rng); i < points.size(); i += 1 + gap(rng)) {
            HalfTable.Tail tail = rng.nextBoolean() ? lowerTail : upperTail;
            double distance = tail.distance(1 - rng.nextDouble());
            draws[i] = tail.sign() * distance;
            logWeights[i] -= columns[NEGATIVE_LOG_DENSITY + cell(bits[i])] + tail.logDensity(1.0 / SLOTS, distance);
        }
    }

    private void fillFromCells(long[] bits, double[] draws, double[] logWeights, int count) {
        double[] columns = this.columns;
        for (int i = 0; i < count; i++) {
            int cell = cell(bits[i]);
            double within = RandomBits.oneToTwo(bits[i]);
            logWeights[i] += columns[NEGATIVE_LOG_DENSITY + cell];
            draws[i] = columns[ORIGIN + cell] + columns[WIDTH + cell] * within;
        }
    }

    private int step(double x) {
        return Math.max(0, Math.min((int) ((x - firstStep) * stepsPerUnit), STEPS - 1));
    }

    private static int cell(long bits) {
        return (int) bits & (CELLS - 1);
    }

    private static int gap(UniformRandomProvider rng) {
        return (int) (-DRAWS_PER_TAIL * Math.log(1 - rng.nextDouble()));
    }

    double logDensity(double x) {
        if (!(x >= edges[0] && x < edges[edges.length - 1])) {
            return (x < 0 ? lowerTail : upperTail).logDensity(1.0 / SLOTS, Math.abs(x));
        }
        int step = step(x);
        int first = edgesBefore[step];
        int end = edgesBefore[step + 1];
        if (end - first <= 1) {
            // The sign bit tells the side of the one edge, without a branch that would be mispredicted.
            int below = (int) (Double.doubleToRawLongBits(x - edges[first] + 0.0) >>> 63);
            return -columns[NEGATIVE_LOG_DENSITY + first - below];
        }
        int found = Arrays.binarySearch(edges, first, end, x);
        return -columns[NEGATIVE_LOG_DENSITY + (found >= 0 ? found : -found - 2)];
    }
}
