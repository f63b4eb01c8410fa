package dev.conjugate.core.hierarchy.normal;

import dev.conjugate.core.math.Triangular;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * A singular value decomposition by Jacobi's rotations of rows. Each column's error is relative to that column, so a year
 * next to a proportion costs no digits. The usual bidiagonal method has errors relative to the largest column.
 */
final class OrthogonalRows {
    private static final int MOST_SWEEPS = 60;

    private OrthogonalRows() {}

    /** Rotates independent rows in place until their first {@code width} entries are orthogonal. Later entries follow. */
    static void rotate(double[][] rows, int width) {
        boolean moved = true;
        for (int sweep = 0; moved && sweep < MOST_SWEEPS; sweep++) {
            moved = false;
            Arrays.sort(rows, Comparator.comparingDouble(row -> -Triangular.dot(row, row, width)));
            for (int i = 0; i < rows.length; i++) {
                for (int j = i + 1; j < rows.length; j++) {
                    moved |= rotate(rows[i], rows[j], width);
                }
            }
        }
    }

    private static boolean rotate(double[] a, double[] b, int width) {
        double product = 0;
        double size = 0;
        double gap = 0;
        for (int k = 0; k < width; k++) {
            product += a[k] * b[k];
            size += Math.abs(a[k] * b[k]);
            gap += (b[k] - a[k]) * (b[k] + a[k]);
        }
        double tangent = Math.copySign(2, gap) * product / (Math.abs(gap) + Math.hypot(gap, 2 * product));
        if (Math.abs(product) <= 2e-15 * size || Math.abs(tangent) < 1e-200) {
            return false;
        }
        double cos = 1 / Math.sqrt(1 + tangent * tangent);
        double sin = cos * tangent;
        for (int k = 0; k < a.length; k++) {
            double old = a[k];
            a[k] = cos * old - sin * b[k];
            b[k] = sin * old + cos * b[k];
        }
        return true;
    }

    /** Fills the rows of a square matrix from {@code known} on, so that all are orthonormal as the earlier ones are. */
    static void complete(double[][] basis, int known) {
        double[] covered = new double[basis.length];
        for (int k = 0; k < basis.length; k++) {
            double[] row = basis[k];
            if (k >= known) {
                int freest = IntStream.range(0, row.length)
                        .reduce((i, j) -> covered[j] < covered[i] ? j : i)
                        .orElseThrow();
                row[freest] = 1;
                // The second pass removes what rounding left of the first.
                for (int i = 0; i < 2 * k; i++) {
                    double[] earlier = basis[i % k];
                    double along = Triangular.dot(row, earlier);
                    Arrays.setAll(row, j -> row[j] - along * earlier[j]);
                }
                double length = Triangular.length(row);
                Arrays.setAll(row, j -> row[j] / length);
            }
            Arrays.setAll(covered, j -> covered[j] + row[j] * row[j]);
        }
    }
}
