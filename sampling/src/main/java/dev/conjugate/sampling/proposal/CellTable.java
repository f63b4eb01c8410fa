package dev.conjugate.sampling.proposal;

import java.util.stream.IntStream;

/**
 * A distribution on the line that hugs a density from above. It has equally likely slots: most are flat cells of equal
 * area, and a few share two heavy tails. A draw costs one random number and no logarithm.
 */
final class CellTable {
    static final int SLOTS = 1024;

    private static final int SLOT_SHIFT = Long.SIZE - Integer.numberOfTrailingZeros(SLOTS);

    private static final int STRIDE = 2;

    // The first slots belong to the tails.
    private final int tailSlots;
    // For each slot, the left edge of its cell and its negative log density; the next edge is its right one.
    private final double[] cells = new double[STRIDE * (SLOTS + 1)];
    private final HalfTable.Tail lowerTail;
    private final HalfTable.Tail upperTail;
    private final double logCeiling;

    CellTable(Profile below, Profile above) {
        double reference = Math.max(below.peak(), above.peak());
        var lower = new HalfTable(below, reference);
        var upper = new HalfTable(above, reference);
        double area = (lower.mass() + upper.mass()) / (SLOTS - 16);
        int lowerCells = 0;
        int count = 0;
        // The number of cells is nearly inverse to their area; leave each tail one slot or a few.
        for (int round = 0; round == 0 || count > SLOTS - 2 || (count < SLOTS - 3 && round < 6); round++) {
            area *= round == 0 ? 1 : (count + 0.5) / (SLOTS - 1.75);
            lowerCells = lower.layCells(area);
            count = lowerCells + upper.layCells(area);
        }
        tailSlots = SLOTS - count;
        lowerTail = lower.tail(area * slotsOfTail(0), -1);
        upperTail = upper.tail(area * slotsOfTail(1), 1);
        for (int k = 0; k <= count; k++) {
            cells[STRIDE * (tailSlots + k)] = k < lowerCells ? -lower.edge(lowerCells - k) : upper.edge(k - lowerCells);
        }
        for (int slot = tailSlots; slot < SLOTS; slot++) {
            cells[STRIDE * slot + 1] = Math.log(SLOTS * (cells[STRIDE * (slot + 1)] - cells[STRIDE * slot]));
        }
        logCeiling = reference + Math.log(area * SLOTS);
    }

    /** The largest log ratio of the profile's density, relative to its origin, to this one. */
    double logCeiling() {
        return logCeiling;
    }

    /** Turns random bits into draws, and subtracts their log density from {@code logWeights}. */
    void fill(long[] bits, double[] draws, double[] logWeights, int count) {
        // A call in the hot loop, however rare, would keep its variables out of registers; so a tail interrupts it.
        for (int i = fillFromCells(bits, draws, logWeights, 0, count);
                i < count;
                i = fillFromCells(bits, draws, logWeights, i + 1, count)) {
            fillFromTail((int) (bits[i] >>> SLOT_SHIFT) & 1, RandomBits.fraction(bits[i]), draws, logWeights, i);
        }
    }

    /** Returns where it met a tail's slot, or {@code count}. */
    private int fillFromCells(long[] bits, double[] draws, double[] logWeights, int from, int count) {
        double[] cells = this.cells;
        int first = STRIDE * tailSlots;
        for (int i = from; i < count; i++) {
            int at = STRIDE * (int) (bits[i] >>> SLOT_SHIFT);
            if (at < first) {
                return i;
            }
            double left = cells[at];
            draws[i] = left + RandomBits.fraction(bits[i]) * (cells[at + STRIDE] - left);
            logWeights[i] += cells[at + 1];
        }
        return count;
    }

    double logDensity(double x) {
        if (x < cells[STRIDE * tailSlots] || x >= cells[STRIDE * SLOTS]) {
            return logTailDensity(x < 0 ? 0 : 1, Math.abs(x));
        }
        int slot = IntStream.range(tailSlots, SLOTS)
                .filter(s -> x < cells[STRIDE * (s + 1)])
                .findFirst()
                .orElseThrow();
        return -cells[STRIDE * slot + 1];
    }

    private double logTailDensity(int side, double distance) {
        return (side == 0 ? lowerTail : upperTail).logDensity((double) slotsOfTail(side) / SLOTS, distance);
    }

    private void fillFromTail(int side, double fraction, double[] draws, double[] logWeights, int i) {
        HalfTable.Tail tail = side == 0 ? lowerTail : upperTail;
        double distance = tail.distance(1 - fraction);
        draws[i] = tail.sign() * distance;
        logWeights[i] -= logTailDensity(side, distance);
    }

    // Even slots go to the lower tail, and odd ones to the upper.
    private int slotsOfTail(int side) {
        return (tailSlots + 1 - side) / 2;
    }
}
