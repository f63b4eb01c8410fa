package dev.conjugate.validation.battery;

import dev.conjugate.validation.binning.Cells;

/** Cells {@code first} to {@code last} of a pivot. As a feature it is 1 inside them and 0 outside. */
record Region(int pivot, int first, int last) implements Feature {
    /** Each pivot has a region up to each edge, and one for each inner cell. */
    static final int PER_PIVOT = 2 * Cells.COUNT - 3;

    static Region of(int pivot, int index) {
        int inner = index - (Cells.COUNT - 2);
        return inner <= 0 ? new Region(pivot, 0, index) : new Region(pivot, inner, inner);
    }

    double exactMass() {
        return first == 0 ? Cells.massUpTo(last) : Cells.mass(last);
    }

    double observedMass(double[] masses) {
        double sum = 0;
        for (int c = first; c <= last; c++) {
            sum += masses[c];
        }
        return Math.min(1, sum);
    }

    @Override
    public void fill(int[][] cells, int count, double[] out) {
        for (int i = 0; i < count; i++) {
            out[i] = cells[pivot][i] >= first && cells[pivot][i] <= last ? 1 : 0;
        }
    }
}
