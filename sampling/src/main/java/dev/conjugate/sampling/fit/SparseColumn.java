package dev.conjugate.sampling.fit;

import java.util.Arrays;

/** A column that also lists its entries that are not zero. A bend is zero at most points, so its sums can skip them. */
final class SparseColumn {
    final double[] values;
    private final int[] rows;
    private final double[] entries;

    SparseColumn(double[] values) {
        this.values = values;
        int[] found = new int[values.length];
        int count = 0;
        for (int i = 0; i < values.length; i++) {
            found[count] = i;
            // 1 unless the value is zero, without a branch that would be mispredicted.
            count += (int) (-Double.doubleToRawLongBits(Math.abs(values[i])) >>> 63);
        }
        rows = Arrays.copyOf(found, count);
        entries = new double[count];
        for (int k = 0; k < count; k++) {
            entries[k] = values[rows[k]];
        }
    }

    double dot(double[] x) {
        if (rows.length > 0.7 * values.length) {
            return Columns.dot(values, x);
        }
        double even = 0;
        double odd = 0;
        int k = 0;
        for (; k + 1 < rows.length; k += 2) {
            even += entries[k] * x[rows[k]];
            odd += entries[k + 1] * x[rows[k + 1]];
        }
        return even + odd + (k < rows.length ? entries[k] * x[rows[k]] : 0);
    }

    double weightedSquares(double[] weights) {
        double sum = 0;
        for (int k = 0; k < rows.length; k++) {
            sum += entries[k] * entries[k] * weights[rows[k]];
        }
        return sum;
    }

    /** How many entries are far from zero. One below a half counts in part. */
    double support() {
        double sum = 0;
        for (double entry : entries) {
            sum += Math.min(4 * entry * entry, 1);
        }
        return sum;
    }
}
