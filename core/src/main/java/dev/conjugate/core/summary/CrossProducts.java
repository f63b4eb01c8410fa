package dev.conjugate.core.summary;

import dev.conjugate.core.math.LowParts;
import java.util.Arrays;
import org.apache.commons.numbers.core.DD;

/**
 * Sums of products of columns, each held in two doubles. Forming them squares the condition number, but with
 * twice the precision their root still has more correct digits than a QR decomposition in doubles would give.
 */
final class CrossProducts {
    /** A column whose residual sum of squares is below this share of its own counts as dependent. */
    private static final double ROUNDING = 1e-31;

    /** Each column is held in a unit near its values, a power of two, so that no product underflows. 0 until it has one. */
    private final double[] units;

    // Only the upper triangles are used.
    private final double[][] high;
    private final double[][] low;

    CrossProducts(int width) {
        this(new double[width], new double[width][width], new double[width][width]);
    }

    private CrossProducts(double[] units, double[][] high, double[][] low) {
        this.units = units;
        this.high = high;
        this.low = low;
    }

    /** Adds the products of a row given as high and low parts, and overwrites both arrays. */
    void add(double[] rowHigh, double[] rowLow) {
        for (int j = 0; j < units.length; j++) {
            if (Math.abs(rowHigh[j]) > 0x1p100 * units[j]) {
                changeUnit(j, Math.scalb(1.0, Math.getExponent(rowHigh[j])));
            }
            double inverse = units[j] == 0 ? 0 : 1 / units[j];
            rowHigh[j] *= inverse;
            rowLow[j] *= inverse;
        }
        addProducts(1, rowHigh, rowLow, 0);
    }

    private void changeUnit(int column, double unit) {
        double factor = units[column] / unit;
        units[column] = unit;
        for (int j = 0; j < units.length; j++) {
            high[column][j] *= factor;
            low[column][j] *= factor;
            high[j][column] *= factor;
            low[j][column] *= factor;
        }
    }

    private void addProducts(int sign, double[] row, double[] rowLow, int first) {
        for (int i = first; i < units.length; i++) {
            if (row[i] == 0) {
                continue;
            }
            double a = sign * row[i];
            double aLow = sign * rowLow[i];
            double[] sums = high[i];
            double[] sumsLow = low[i];
            for (int j = i; j < row.length; j++) {
                double product = a * row[j];
                double sum = sums[j] + product;
                double rest = LowParts.ofSum(sums[j], product)
                        + (sumsLow[j] + LowParts.ofProduct(a, aLow, row[j], rowLow[j]));
                sums[j] = sum + rest;
                sumsLow[j] = rest - (sums[j] - sum);
            }
        }
    }

    /** Writes the high and low parts of the upper triangular root, by Cholesky's method, to two square matrices. */
    void writeRoot(double[][] root, double[][] rootLow) {
        Arrays.setAll(root, i -> high[i].clone());
        Arrays.setAll(rootLow, i -> low[i].clone());
        var rest = new CrossProducts(units, root, rootLow);
        for (int i = 0; i < units.length; i++) {
            DD pivot = DD.ofSum(root[i][i], rootLow[i][i]);
            DD factor = pivot.hi() > ROUNDING * high[i][i] ? pivot.sqrt().reciprocal() : DD.ZERO;
            for (int j = i; j < units.length; j++) {
                DD entry = DD.ofSum(root[i][j], rootLow[i][j]).multiply(factor);
                // Adding 0 turns -0 into 0.
                root[i][j] = entry.hi() + 0.0;
                rootLow[i][j] = entry.lo();
            }
            rest.addProducts(-1, root[i], rootLow[i], i + 1);
            for (int j = i; j < units.length; j++) {
                root[i][j] *= units[j];
                rootLow[i][j] *= units[j];
            }
        }
    }
}
