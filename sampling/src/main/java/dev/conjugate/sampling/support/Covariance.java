package dev.conjugate.sampling.support;

import dev.conjugate.sampling.math.BlockMath;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A covariance matrix as the lower-triangular W with W'W its inverse, after {@code means} means (none, or one per
 * variable). Row i of W regresses variable i on the earlier ones: W[i][i] is one over the residual sd, and
 * W[i][j] = centre W[i][i] + z. The means are centre + W^-1 z.
 */
record Covariance(int variables, int means) implements Transform {
    @Override
    public int dimension() {
        return means + variables * (variables + 1) / 2;
    }

    @Override
    public void toValues(Points points, int c, int p, double[] logDensity) {
        int n = points.size();
        for (int row = 0; row < variables; row++) {
            double[] logPrecision = points.coordinates[entry(c, row, row)];
            double[] diagonal = root(points, c, row, row);
            BlockMath.affine(0, 0.5, logPrecision, points.scratch(0), n);
            BlockMath.expWithFiniteSquare(points.scratch(0), diagonal, points.expScratch, n);
            for (int column = 0; column < row; column++) {
                int k = entry(c, row, column);
                System.arraycopy(points.coordinates[k], 0, root(points, c, row, column), 0, n);
                BlockMath.addMultiple(points.centres[k], diagonal, root(points, c, row, column), n);
            }
            double rootPower = row - 2 * variables - (means > 0 ? 1 : 0);
            BlockMath.addMultiple(0.5 * rootPower, logPrecision, logDensity, n);
        }
        // W^-1 is the Cholesky factor of the covariance.
        invert((row, column) -> root(points, c, row, column), (row, column) -> factor(points, row, column), n);
        for (int row = 0; row < variables; row++) {
            if (means > 0) {
                double[] mean = points.values[p + row];
                for (int k = 0; k <= row; k++) {
                    addProduct(k == 0, factor(points, row, k), points.coordinates[c + k], mean, n);
                }
                BlockMath.affine(points.centres[c + row], 1, mean, mean, n);
            }
            for (int column = row; column < variables; column++) {
                double[] covariance = points.values[parameter(p, row, column)];
                for (int k = 0; k <= row; k++) {
                    addProduct(k == 0, factor(points, row, k), factor(points, column, k), covariance, n);
                }
            }
        }
    }

    @Override
    public void toCoordinates(Points points, int c, int p) {

        for (int i = 0; i < points.size(); i++) {
            double[] values = points.valuesAt(i);
            double[][] root = inverseCholesky(values, p);
            for (int row = 0; row < variables; row++) {
                double standardMean = 0;
                for (int column = 0; column <= row; column++) {
                    int k = entry(c, row, column);
                    root(points, c, row, column)[i] = root[row][column];
                    points.coordinates[k][i] = column == row
                            ? 2 * Math.log(root[row][row])
                            : root[row][column] - points.centres[k] * root[row][row];
                    standardMean += root[row][column] * (values[p + column] - points.centres[c + column]);
                }
                if (means > 0) {
                    points.coordinates[c + row][i] = standardMean;
                }
            }
        }
    }

    @Override
    public Range range(int index) {
        boolean isVariance = IntStream.range(0, variables).anyMatch(row -> index == parameter(0, row, row));
        return isVariance ? Range.POSITIVE : Range.ALL;
    }

    @Override
    public boolean contains(double[] values, int p) {
        double[] lastRow = inverseCholesky(values, p)[variables - 1];
        return Transform.allFinite(values, p, dimension()) && Transform.allFinite(lastRow, 0, variables);
    }

    @Override
    public void recentre(Points points, int c, int p, double[] position) {
        for (int column = 0; column < variables; column++) {
            double move = means > 0 ? points.values[p + column][0] - points.centres[c + column] : 0;
            boolean meanMoves = move != 0 && Double.isFinite(move);
            if (meanMoves) {
                points.centres[c + column] += move;
            }
            for (int row = column; row < variables; row++) {
                double entry = root(points, c, row, column)[0];
                double diagonal = root(points, c, row, row)[0];
                if (meanMoves) {
                    position[c + row] -= entry * move;
                }
                if (row > column) {
                    Transform.moveCentre(points, entry(c, row, column), entry / diagonal, diagonal, position);
                }
            }
        }
    }

    @Override
    public void translate(Points from, Points to, int c, int p) {
        for (int row = 0; row < variables; row++) {
            for (int column = 0; column <= row; column++) {
                if (means > 0) {
                    double move = from.centres[c + column] - to.centres[c + column];
                    BlockMath.addMultiple(move, root(from, c, row, column), to.coordinates[c + row], from.size());
                }
                if (column < row) {
                    int k = entry(c, row, column);
                    BlockMath.addMultiple(
                            from.centres[k] - to.centres[k], root(from, c, row, row), to.coordinates[k], from.size());
                }
            }
        }
    }

    @Override
    public List<Transform> plain(boolean nonCentred) {
        return Transform.realsAnd(means, new CholeskyFactor(variables));
    }

    @Override
    public void fromPlain(Points plain, Points own, int c, int p) {
        int n = plain.size();
        invert(
                (row, column) -> CholeskyFactor.entry(plain, c + means, row, column),
                (row, column) -> factor(own, row, column),
                n);
        for (int row = 0; row < variables; row++) {
            for (int column = 0; column <= row; column++) {
                int k = entry(c, row, column);
                if (column == row) {
                    BlockMath.affine(0, -2, plain.coordinates[k], own.coordinates[k], n);
                } else {
                    System.arraycopy(factor(own, row, column), 0, own.coordinates[k], 0, n);
                }
                if (means > 0) {
                    addProduct(
                            column == 0,
                            factor(own, row, column),
                            plain.coordinates[c + column],
                            own.coordinates[c + row],
                            n);
                }
            }
        }
    }

    /** The entries of a lower-triangular matrix, each for a block of points. */
    private interface Triangle {
        double[] at(int row, int column);
    }

    private void invert(Triangle matrix, Triangle inverse, int n) {
        for (int row = 0; row < variables; row++) {
            double[] diagonal = matrix.at(row, row);
            double[] reciprocal = inverse.at(row, row);
            for (int i = 0; i < n; i++) {
                reciprocal[i] = 1 / diagonal[i];
            }
            for (int column = 0; column < row; column++) {
                double[] out = inverse.at(row, column);
                for (int k = column; k < row; k++) {
                    addProduct(k == column, matrix.at(row, k), inverse.at(k, column), out, n);
                }
                for (int i = 0; i < n; i++) {
                    out[i] *= -reciprocal[i];
                }
            }
        }
    }

    /** W for one point; it has NaN entries if the matrix is not positive definite. */
    private double[][] inverseCholesky(double[] values, int p) {
        double[][] root = new double[variables][variables];
        for (int row = 0; row < variables; row++) {
            double residual = values[parameter(p, row, row)];
            root[row][row] = 1;
            for (int k = 0; k < row; k++) {
                double loading = 0;
                for (int j = 0; j <= k; j++) {
                    loading += root[k][j] * values[parameter(p, j, row)];
                }
                residual -= loading * loading;
                for (int j = 0; j <= k; j++) {
                    root[row][j] -= loading * root[k][j];
                }
            }
            double sd = Math.sqrt(residual);
            for (int j = 0; j <= row; j++) {
                root[row][j] /= sd;
            }
        }
        return root;
    }

    private int entry(int c, int row, int column) {
        return c + means + Support.lowerIndex(row, column);
    }

    private int parameter(int p, int row, int column) {
        return p + means + row * variables - Support.lowerIndex(row, 0) + column;
    }

    private double[] root(Points points, int c, int row, int column) {
        return points.derived(points.precisionRoots, entry(c, row, column));
    }

    private static double[] factor(Points points, int row, int column) {
        return points.scratch(Support.lowerIndex(row, column));
    }

    static void addProduct(boolean isFirst, double[] a, double[] b, double[] sum, int n) {
        if (isFirst) {
            BlockMath.multiply(a, b, sum, n);
            return;
        }
        for (int i = 0; i < n; i++) {
            sum[i] += a[i] * b[i];
        }
    }
}
