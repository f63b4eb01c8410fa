package dev.conjugate.sampling.proposal;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * A distribution on the line that hugs a density from above. It has equally likely slots: most are flat cells of equal
 * area, and a few share two heavy tails. A draw costs one random number and no logarithm.
 */
final class CellTable {
    static final int SLOTS = 1024;

    private static final int SLOT_SHIFT = Long.SIZE - Integer.numberOfTrailingZeros(SLOTS);
    private static final long FRACTION = (1L << 52) - 1;
    private static final long ONE = Double.doubleToRawLongBits(1);

    // The first slots belong to the tails; slot s after them spans edges[s] to edges[s + 1].
    private final int tailSlots;
    private final double[] edges = new double[SLOTS + 1];
    private final double[] negativeLogDensities = new double[SLOTS];
    private final HalfTable.Tail lowerTail;
    private final HalfTable.Tail upperTail;
    private final double logCeiling;

    CellTable(Profile below, Profile above) {
        double reference = Math.max(below.peak(), above.peak());
        var lower = new HalfTable(below, reference);
        var upper = new HalfTable(above, reference);
        double area = (lower.mass() + upper.mass()) / (SLOTS - 16);
        int lowerCells = 0;
        int cells = 0;
        // The number of cells is nearly inverse to their area; leave each tail one slot or a few.
        for (int round = 0; round == 0 || cells > SLOTS - 2 || (cells < SLOTS - 6 && round < 6); round++) {
            area *= round == 0 ? 1 : (cells + 0.5) / (SLOTS - 3);
            lowerCells = lower.layCells(area);
            cells = lowerCells + upper.layCells(area);
        }
        tailSlots = SLOTS - cells;
        lowerTail = lower.tail(area * slotsOfTail(0), -1);
        upperTail = upper.tail(area * slotsOfTail(1), 1);
        for (int k = 0; k <= cells; k++) {
            edges[tailSlots + k] = k < lowerCells ? -lower.edge(lowerCells - k) : upper.edge(k - lowerCells);
        }
        for (int slot = tailSlots; slot < SLOTS; slot++) {
            negativeLogDensities[slot] = Math.log(SLOTS * (edges[slot + 1] - edges[slot]));
        }
        logCeiling = reference + Math.log(area * SLOTS);
    }

    /** The largest log ratio of the profile's density, relative to its origin, to this one. */
    double logCeiling() {
        return logCeiling;
    }

    /** Fills draws, and subtracts their log density from {@code logWeights}. */
    void fill(UniformRandomProvider rng, double[] draws, double[] logWeights, int count) {
        double[] edges = this.edges;
        double[] negativeLogDensities = this.negativeLogDensities;
        int tailSlots = this.tailSlots;
        for (int i = 0; i < count; i++) {
            long bits = rng.nextLong();
            int slot = (int) (bits >>> SLOT_SHIFT);
            double fraction = Double.longBitsToDouble(ONE | (bits & FRACTION)) - 1;
            if (slot >= tailSlots) {
                double left = edges[slot];
                draws[i] = left + fraction * (edges[slot + 1] - left);
                logWeights[i] += negativeLogDensities[slot];
            } else {
                fillFromTail(slot & 1, fraction, draws, logWeights, i);
            }
        }
    }

    private void fillFromTail(int side, double fraction, double[] draws, double[] logWeights, int i) {
        HalfTable.Tail tail = side == 0 ? lowerTail : upperTail;
        double distance = tail.distance(1 - fraction);
        draws[i] = tail.sign() * distance;
        logWeights[i] -= Math.log((double) slotsOfTail(side) / SLOTS) + tail.logDensity(distance);
    }

    // Even slots go to the lower tail, and odd ones to the upper.
    private int slotsOfTail(int side) {
        return (tailSlots + 1 - side) / 2;
    }
}
