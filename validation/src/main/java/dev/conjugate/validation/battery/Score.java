package dev.conjugate.validation.battery;

import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.validation.binning.Cells;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A function of the cells with mean 0 and variance 1 under the exact distribution: a polynomial of one pivot's cell
 * number, or the product of two such.
 *
 * @param order 1 to 4: location, scale, skew, tails
 * @param otherOrder 0 unless this is a product
 */
record Score(int pivot, int order, int otherPivot, int otherOrder) {
    static final int ORDERS = 4;

    // Row k is orthonormal to the others under the cells' masses; row 0 is the constant 1.
    private static final double[][] POLYNOMIALS = orthonormalPowers();
    private static final double[] SHARES = {0, 0.40, 0.25, 0.075, 0.075};

    static double[] polynomial(int order) {
        return POLYNOMIALS[order];
    }

    /** All scores of one pivot. */
    static List<Score> singles(int pivots) {
        return IntStream.range(0, pivots * ORDERS)
                .mapToObj(index -> new Score(index / ORDERS, 1 + index % ORDERS, 0, 0))
                .toList();
    }

    /** The four products of each pair of pivots, in the order in which {@link Products} sums them. */
    static List<Score> products(int pivots) {
        List<Score> products = new ArrayList<>();
        for (int a = 0; a < pivots; a++) {
            for (int b = a + 1; b < pivots; b++) {
                for (int orders = 0; orders < 4; orders++) {
                    products.add(new Score(a, 1 + orders / 2, b, 1 + orders % 2));
                }
            }
        }
        return products;
    }

    /** The part of the false-alarm level that the checks of one pivot share. */
    static double shareOfPivot(int pivots) {
        return pivots == 1 ? 1 : 0.8 / pivots;
    }

    boolean isProduct() {
        return otherOrder > 0;
    }

    /** This score's part of the false-alarm level. */
    double share(int pivots) {
        return isProduct() ? 0.2 / (2 * pivots * (pivots - 1)) : SHARES[order] * shareOfPivot(pivots);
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
