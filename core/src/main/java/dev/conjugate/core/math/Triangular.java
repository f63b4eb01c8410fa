package dev.conjugate.core.math;

import dev.conjugate.core.value.InvalidValueException;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.NormOps_DDRM;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

/**
 * Symmetric matrices held by their roots. The root of A is the upper triangular R with R'R = A and no negative number
 * on its diagonal. It has the square root of A's condition number, and so keeps digits that A itself would lose.
 */
public final class Triangular {
    /** The asymmetry that is put down to rounding, relative to the diagonal. */
    private static final double ASYMMETRY = 1e-9;

    private Triangular() {}

    /** The root of a matrix given by a user, which must be symmetric, positive definite and of this size. */
    public static double[][] of(String name, double[][] matrix, int size) {
        checkedSquare(name, matrix, size);
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < i; j++) {
                double allowed = ASYMMETRY * Math.sqrt(matrix[i][i]) * Math.sqrt(matrix[j][j]);
                if (Math.abs(matrix[i][j] - matrix[j][i]) > allowed) {
                    throw new InvalidValueException(
                            name,
                            "must be symmetric, but had " + matrix[i][j] + " and " + matrix[j][i] + " in rows "
                                    + (i + 1) + " and " + (j + 1));
                }
            }
        }
        var cholesky = DecompositionFactory_DDRM.chol(false);
        if (cholesky.decompose(new DMatrixRMaj(matrix))) {
            double[][] root = cholesky.getT(null).get2DData();
            if (isFullRank(root)) {
                return root;
            }
        }
        throw new InvalidValueException(name, "must be positive definite");
    }

    /** A copy of a root given by a user, which must have the form of one. */
    public static double[][] checkedCopy(String name, double[][] root, int size) {
        checkedSquare(name, root, size);
        for (int i = 0; i < size; i++) {
            Checks.nonNegative("the diagonal of " + name, root[i][i]);
            if (Arrays.stream(root[i], 0, root[i][i] == 0 ? size : i).anyMatch(value -> value != 0)) {
                throw new InvalidValueException(
                        name, "must be upper triangular, with all of a row 0 where its diagonal is");
            }
        }
        return copy(root);
    }

    /** A copy of a root given by a user, which must be that of a positive definite matrix. */
    public static double[][] checkedFullRank(double[][] root) {
        double[][] copy = checkedCopy("root", root, root.length);
        if (!isFullRank(copy)) {
            throw new IllegalArgumentException("root must have a positive diagonal");
        }
        return copy;
    }

    /** A copy of a vector given by a user, which must be finite and of this size. */
    public static double[] checkedCopy(String name, double[] vector, int size) {
        if (vector.length != size) {
            throw new InvalidValueException(name, "must have " + size + " values, but had " + vector.length);
        }
        return Arrays.stream(vector).map(value -> Checks.finite(name, value)).toArray();
    }

    /** Returns a matrix, which must be finite and of this size. */
    public static double[][] checkedSquare(String name, double[][] matrix, int size) {
        if (size == 0 || matrix.length != size) {
            throw new InvalidValueException(
                    name, "must have " + (size == 0 ? "some" : size) + " rows, but had " + matrix.length);
        }
        for (double[] row : matrix) {
            checkedCopy("each row of " + name, row, size);
        }
        return matrix;
    }

    /** A vector with one value throughout. */
    public static double[] constant(double value, int size) {
        double[] vector = new double[size];
        Arrays.fill(vector, value);
        return vector;
    }

    /** The root for a column of ones and then the uncentred columns, from that of the centred ones. */
    public static double[][] uncentre(double[][] root, double[] means, double count) {
        double[][] bordered = new double[root.length + 1][root.length + 1];
        bordered[0][0] = Math.sqrt(count);
        for (int i = 0; i < root.length; i++) {
            bordered[0][i + 1] = bordered[0][0] * means[i];
            System.arraycopy(root[i], 0, bordered[i + 1], 1, root.length);
        }
        return bordered;
    }

    /** The root of a multiple of the identity. */
    public static double[][] ofIdentity(double multiple, int size) {
        return times(CommonOps_DDRM.identity(size).get2DData(), Math.sqrt(multiple));
    }

    public static double[][] copy(double[][] root) {
        return times(root, 1);
    }

    /** A new matrix with every entry multiplied. */
    public static double[][] times(double[][] matrix, double factor) {
        double[][] product = new double[matrix.length][];
        for (int i = 0; i < matrix.length; i++) {
            product[i] = matrix[i].clone();
            for (int j = 0; j < product[i].length; j++) {
                product[i][j] *= factor;
            }
        }
        return product;
    }

    /** The root for the first columns alone. */
    public static double[][] leading(double[][] root, int size) {
        return Arrays.stream(root, 0, size).map(row -> Arrays.copyOf(row, size)).toArray(double[][]::new);
    }

    /** R'R. */
    public static double[][] square(double[][] root) {
        var r = new DMatrixRMaj(root);
        return CommonOps_DDRM.multTransA(r, r, null).get2DData();
    }

    /** The root of the inverse of R'R. */
    public static double[][] inverse(double[][] root) {
        double[][] inverse = new double[root.length][root.length];
        for (double[] row : transposedInverse(root)) {
            absorb(inverse, row);
        }
        return inverse;
    }

    /** The inverse of R'. Its square is the inverse of R'R, though it is lower triangular. */
    public static double[][] transposedInverse(double[][] root) {
        DMatrixRMaj lower = CommonOps_DDRM.transpose(new DMatrixRMaj(root), null);
        TriangularSolver_DDRM.invertLower(lower.data, root.length);
        return lower.get2DData();
    }

    /** The x with R'x = b. Its squared length is b' (R'R)^-1 b. */
    public static double[] solveTransposed(double[][] root, double[] b) {
        double[] x = b.clone();
        TriangularSolver_DDRM.solveL(CommonOps_DDRM.transpose(new DMatrixRMaj(root), null).data, x, x.length);
        return x;
    }

    /** The least-squares coefficients of a column on those before it; 0 for any of those that is itself dependent. */
    public static double[] coefficients(double[][] root, int column) {
        double[] x = new double[column];
        for (int i = column - 1; i >= 0; i--) {
            x[i] = root[i][i] == 0 ? 0 : (root[i][column] - dot(x, root[i])) / root[i][i];
        }
        return x;
    }

    /** The dot product over the length of the first vector. */
    public static double dot(double[] x, double[] y) {
        return dot(x, y, x.length);
    }

    /** The dot product of the first {@code count} entries. */
    public static double dot(double[] x, double[] y, int count) {
        double sum = 0;
        int i = 0;
        // Four products at a time, so that the processor can overlap the additions.
        for (; i < count - 3; i += 4) {
            sum += (x[i] * y[i] + x[i + 1] * y[i + 1]) + (x[i + 2] * y[i + 2] + x[i + 3] * y[i + 3]);
        }
        for (; i < count; i++) {
            sum += x[i] * y[i];
        }
        return sum;
    }

    /** The Euclidean length, without overflow or underflow. */
    public static double length(double... vector) {
        return NormOps_DDRM.normF(DMatrixRMaj.wrap(vector.length, 1, vector));
    }

    /** The length of a column: the square root of that entry on the diagonal of R'R. */
    public static double columnLength(double[][] root, int column) {
        return length(Arrays.stream(root).mapToDouble(row -> row[column]).toArray());
    }

    /** Half the log determinant of R'R. */
    public static double logDeterminant(double[][] root) {
        double sum = 0;
        for (int i = 0; i < root.length; i++) {
            sum += Math.log(root[i][i]);
        }
        return sum;
    }

    /** Whether R'R is positive definite. */
    public static boolean isFullRank(double[][] root) {
        return firstDependent(root) < 0;
    }

    /** The first column that depends on those before it, or -1 if R'R is positive definite. */
    public static int firstDependent(double[][] root) {
        for (int i = 0; i < root.length; i++) {
            if (!(root[i][i] > 0)) {
                return i;
            }
        }
        return -1;
    }

    /**
     * Adds the outer product of a row to R'R, in place, by Givens rotations. These stay accurate for rows of very
     * different weights. On return each entry of the row holds the number whose square was added to that of R's diagonal.
     */
    public static void absorb(double[][] root, double[] row) {
        for (int i = 0; i < row.length; i++) {
            double entering = row[i];
            if (entering == 0) {
                continue;
            }
            double[] target = root[i];
            double square = target[i] * target[i] + entering * entering;
            double length =
                    square > 1e-300 && Double.isFinite(square) ? Math.sqrt(square) : Math.hypot(target[i], entering);
            double cos = target[i] / length;
            double sin = entering / length;
            target[i] = length;
            for (int j = i + 1; j < row.length; j++) {
                double old = target[j];
                target[j] = cos * old + sin * row[j];
                row[j] = cos * row[j] - sin * old;
            }
        }
    }

    /** Adds a multiple of the first entries of one vector to another. */
    public static void addMultiple(double factor, double[] from, double[] to, int count) {
        if (factor != 0) {
            for (int i = 0; i < count; i++) {
                to[i] += factor * from[i];
            }
        }
    }
}
