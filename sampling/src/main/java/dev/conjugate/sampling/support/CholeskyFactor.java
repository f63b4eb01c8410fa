package dev.conjugate.sampling.support;

import dev.conjugate.sampling.math.BlockMath;

/** A covariance matrix as its lower Cholesky factor L, row by row, with logarithms on the diagonal. */
record CholeskyFactor(int variables) implements Transform {
    @Override
    public int dimension() {
        return matrix().dimension();
    }

    @Override
    public Range range(int index) {
        return matrix().range(index);
    }

    @Override
    public boolean contains(double[] values, int p) {
        return matrix().contains(values, p);
    }

    @Override
    public void toValues(Points points, int c, int p, double[] logDensity) {
        int n = points.size();
        for (int row = 0; row < variables; row++) {
            int k = c + Support.lowerIndex(row, row);
            BlockMath.expWithFiniteSquare(
                    points.coordinates[k], points.derived(points.exponentials, k), points.expScratch, n);
            BlockMath.addLinear(Math.log(2), variables - row + 1, points.coordinates[k], 0, logDensity, n);
        }
        int parameter = p;
        for (int row = 0; row < variables; row++) {
            for (int column = row; column < variables; column++) {
                double[] covariance = points.values[parameter++];
                for (int k = 0; k <= row; k++) {
                    Covariance.addProduct(k == 0, entry(points, c, row, k), entry(points, c, column, k), covariance, n);
                }
            }
        }
    }

    @Override
    public void toCoordinates(Points points, int c, int p) {
        double[][] factor = new double[variables][variables];
        for (int i = 0; i < points.size(); i++) {
            int parameter = p;
            for (int column = 0; column < variables; column++) {
                for (int row = column; row < variables; row++) {
                    double rest = points.values[parameter++][i];
                    for (int k = 0; k < column; k++) {
                        rest -= factor[row][k] * factor[column][k];
                    }
                    factor[row][column] = row == column ? Math.sqrt(rest) : rest / factor[column][column];
                    points.coordinates[c + Support.lowerIndex(row, column)][i] =
                            row == column ? Math.log(factor[row][row]) : factor[row][column];
                }
            }
        }
    }

    /** An entry of L, for points whose values have been filled. */
    static double[] entry(Points points, int c, int row, int column) {
        return (row == column ? points.exponentials : points.coordinates)[c + Support.lowerIndex(row, column)];
    }

    private Covariance matrix() {
        return new Covariance(variables, 0);
    }
}
