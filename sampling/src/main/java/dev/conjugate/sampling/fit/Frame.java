package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.math.Combination;
import dev.conjugate.sampling.math.Factors;
import dev.conjugate.sampling.support.Points;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Axes through the unconstrained space: a point is {@code origin + sum of u[j] axes[j]}. Axis j moves only coordinates
 * up to j, so the map is triangular.
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed once the fit has made it, and never compared.
public record Frame(double[] centres, double[] origin, double[][] axes) {
    /**
     * The frame of the weighted mean and covariance of a cloud. This frame counts as a few points more, so the result spans
     * the space however few have weight. The sums are taken along these axes, where they lose no digits.
     */
    Frame movedTo(Cloud cloud, double[] weights) {
        int d = origin.length;
        double[][] u = along(cloud);
        double ownWeight = 2.0 * d + 4;
        double total = Columns.mean(weights) * weights.length + ownWeight;
        double[] mean = Arrays.stream(u)
                .mapToDouble(column -> Columns.dot(column, weights) / total)
                .toArray();
        double[][] covariance = new double[d][d];
        for (int j = 0; j < d; j++) {
            double[] weighted = Columns.product(u[j], weights);
            for (int k = 0; k <= j; k++) {
                covariance[j][k] = (Columns.dot(weighted, u[k]) + (j == k ? ownWeight : 0)) / total - mean[j] * mean[k];
            }
        }
        double[][] newAxes = Arrays.stream(Factors.lowerRows(covariance))
                .map(this::displacement)
                .toArray(double[][]::new);
        boolean spans = IntStream.range(0, d).allMatch(j -> newAxes[j][j] != 0 && Double.isFinite(newAxes[j][j]));
        return spans ? new Frame(centres, LineSearch.moved(origin, displacement(mean), 1), newAxes) : this;
    }

    private double[] displacement(double[] u) {
        double[] sum = new double[u.length];
        for (int j = 0; j < u.length; j++) {
            LineSearch.move(sum, axes[j], u[j]);
        }
        return sum;
    }

    /** Takes the coordinates of the points as u, and replaces them by the position that u stands for. */
    public void apply(Points points) {
        var position = new Combination(points.scratch(0), points.size());
        for (int c = 0; c < origin.length; c++) {
            for (int j = c; j < origin.length; j++) {
                position.add(axes[j][c], points.coordinate(j));
            }
            position.writeTo(origin[c], points.coordinate(c));
        }
    }

    /** The inverse of {@link #apply}: a column of u for each axis, in the first scratch arrays of the points. */
    double[][] along(Points points) {
        return along(points::coordinate, points::scratch, points.size());
    }

    double[][] along(Cloud cloud) {
        return along(c -> cloud.columns()[c], unused -> new double[cloud.size()], cloud.size());
    }

    private double[][] along(IntFunction<double[]> coordinates, IntFunction<double[]> arrays, int count) {
        double[][] u = new double[origin.length][];
        for (int c = origin.length - 1; c >= 0; c--) {
            u[c] = arrays.apply(c);
            BlockMath.affine(-origin[c], 1, coordinates.apply(c), u[c], count);
            for (int j = c + 1; j < origin.length; j++) {
                if (axes[j][c] != 0) {
                    BlockMath.addMultiple(-axes[j][c], u[j], u[c], count);
                }
            }
            BlockMath.affine(0, 1 / axes[c][c], u[c], u[c], count);
        }
        return u;
    }

    public double logVolume() {
        return Factors.logDeterminant(axes);
    }
}
