package dev.conjugate.validation.battery;

import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.validation.binning.Cells;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A function of the cells with mean 0 and variance 1 under the exact distribution: a polynomial of one pivot's cell
 * number, the product of two such, or the sum of one such over all pivots, divided by the root of their number.
 *
 * @param pivot {@link #ALL} for a score that is pooled over the pivots
 * @param order 1 to 4: location, scale, skew, tails
 * @param otherOrder 0 unless this is a product
 */
record Score(int pivot, int order, int otherPivot, int otherOrder) implements Feature {
    static final int ORDERS = 4;
    static final int ALL = -1;

    // Row k is orthonormal to the others under the cells' masses; row 0 is the constant 1.
    private static final double[][] POLYNOMIALS = orthonormalPowers();
    private static final double[] SHARES = {0, 0.40, 0.25, 0.075, 0.075};

    private static final double[] POOLED_SHARES = {0, 0.01, 0.08, 0.004, 0.006};
    private static final double PRODUCTS_SHARE = 0.1;

    static double[] polynomial(int order) {
        return POLYNOMIALS[order];
    }

    /** All scores of one pivot. */
    static List<Score> singles(int pivots) {
        return IntStream.range(0, pivots * ORDERS)
                .mapToObj(index -> new Score(index / ORDERS, 1 + index % ORDERS, 0, 0))
                .toList();
    }

    /** The scores of each order pooled over all pivots; none if there is only one. */
    static List<Score> pooled(int pivots) {
        return IntStream.rangeClosed(1, pivots > 1 ? ORDERS : 0)
                .mapToObj(order -> new Score(ALL, order, 0, 0))
                .toList();
    }

    /** The part of the false-alarm level that the checks of one pivot share. */
    static double shareOfPivot(int pivots) {
        return pivots == 1 ? 1 : 0.8 / pivots;
    }

    boolean isProduct() {
        return otherOrder > 0;
    }

    boolean isPooled() {
        return pivot == ALL;
    }

    /** This score's part of the false-alarm level. Each pair of pivots has four products. */
    double share(int pivots) {
        if (isProduct()) {
            return PRODUCTS_SHARE / (2.0 * pivots * (pivots - 1));
        }
        return isPooled() ? POOLED_SHARES[order] : SHARES[order] * shareOfPivot(pivots);
    }

    @Override
    public void fill(int[][] cells, int count, double[] out) {
        double[] table = POLYNOMIALS[order];
        if (isPooled()) {
            Arrays.fill(out, 0, count, 0);
            for (int[] column : cells) {
                for (int i = 0; i < count; i++) {
                    out[i] += table[column[i]];
                }
            }
            BlockMath.affine(0, 1 / Math.sqrt(cells.length), out, out, count);
            return;
        }
        int[] column = cells[pivot];
        for (int i = 0; i < count; i++) {
            out[i] = table[column[i]];
        }
        for (int i = 0; i < count && isProduct(); i++) {
            out[i] *= POLYNOMIALS[otherOrder][cells[otherPivot][i]];
        }
    }

    /** The sum over cells of mass times this score, of one pivot, to the given power. */
    double moment(double[] masses, int power) {
        double sum = 0;
        for (int c = 0; c < Cells.COUNT; c++) {
            double value = POLYNOMIALS[order][c];
            sum += masses[c] * (power == 1 ? value : value * value);
        }
        return sum;
    }

    private static double[][] orthonormalPowers() {
        double[][] rows = new double[ORDERS + 1][Cells.COUNT];
        for (int k = 0; k <= ORDERS; k++) {
            int power = k;
            Arrays.setAll(rows[k], c -> Math.pow((c - 31.5) / 8, power));
            for (int j = 0; j < k; j++) {
                BlockMath.addMultiple(-inner(rows[k], rows[j]), rows[j], rows[k], Cells.COUNT);
            }
            BlockMath.affine(0, 1 / Math.sqrt(inner(rows[k], rows[k])), rows[k], rows[k], Cells.COUNT);
        }
        return rows;
    }

    private static double inner(double[] a, double[] b) {
        return IntStream.range(0, Cells.COUNT)
                .mapToDouble(c -> Cells.mass(c) * a[c] * b[c])
                .sum();
    }
}
