package dev.conjugate.core.math;

import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Tells an exact linear dependence from a close one. Rounding leaves a dependent column a tiny residual instead of 0.
 * Under a reference prior that residual would give a proper posterior of enormous spread, where there is none.
 */
public final class Collinearity {
    /** The rounding of the values as given, which may have been printed to 15 digits, relative to their size. */
    private static final double INPUT_ROUNDING = 1e-14;

    private Collinearity() {}

    /**
     * A bound on the rounding of the rotations, relative to the values' spread. It grows with the rows, and is capped
     * because a greater count comes from repeats, which need no rotations.
     */
    private static double arithmeticRounding(double rows) {
        return Math.min(1e-13 + 1e-17 * rows, 1e-10);
    }

    /** As {@link #expose}, for the root of centred cross products of so many rows with these means. Returns a new root. */
    public static double[][] exposeCentred(double[][] root, double[] means, double count, IntPredicate suspect) {
        double[][] bordered = Triangular.uncentre(root, means, count);
        expose(bordered, j -> suspect.test(j - 1));
        return Arrays.stream(bordered)
                .skip(1)
                .map(row -> Arrays.copyOfRange(row, 1, row.length))
                .toArray(double[][]::new);
    }

    /**
     * Zeroes, in place, the row of each column whose residual is no more than rounding explains.
     *
     * @param root of uncentred cross products, where column 0 is that of ones
     * @param suspect which columns may be dependent: those that were before the latest rows
     */
    public static void expose(double[][] root, IntPredicate suspect) {
        expose(root, noise(root), j -> j > 0 && suspect.test(j));
    }

    /** As {@link #expose}, for the root of so many rows that have no column of ones. */
    public static void exposeUncentred(double[][] root, double rows, IntPredicate suspect) {
        double[] noise = new double[root.length];
        Arrays.setAll(noise, j -> (INPUT_ROUNDING + arithmeticRounding(rows)) * Triangular.columnLength(root, j));
        expose(root, noise, suspect);
    }

    /** The length that rounding can give each column of a root whose column 0 is that of ones. */
    public static double[] noise(double[][] root) {
        double[] noise = new double[root.length];
        for (int j = 0; j < root.length; j++) {
            double spread = Triangular.columnLength(Arrays.copyOfRange(root, 1, root.length), j);
            noise[j] = INPUT_ROUNDING * Math.abs(root[0][j]) + arithmeticRounding(root[0][0] * root[0][0]) * spread;
        }
        return noise;
    }

    /** As {@link #expose}, for any columns, given their {@link #noise}. */
    public static void expose(double[][] root, double[] noise, IntPredicate suspect) {
        for (int j = 0; j < root.length; j++) {
            double[] weights = Arrays.stream(Triangular.coefficients(root, j))
                    .map(Math::abs)
                    .toArray();
            if (suspect.test(j) && root[j][j] <= noise[j] + Triangular.dot(weights, noise)) {
                double[] rest = root[j];
                root[j] = new double[root.length];
                rest[j] = 0;
                Triangular.absorb(root, rest);
            }
        }
    }
}
