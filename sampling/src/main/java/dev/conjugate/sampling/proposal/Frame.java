package dev.conjugate.sampling.proposal;

import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.math.Factors;
import dev.conjugate.sampling.support.Points;

/**
 * Axes through the unconstrained space: a point is {@code origin + sum of u[j] axes[j]}. Axis j moves only coordinates
 * up to j, so the map is triangular.
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed once the fit has made it, and never compared.
record Frame(double[] centres, double[] origin, double[][] axes) {
    /** Replaces each u in the points by its coordinate. */
    void apply(Points points) {
        for (int c = 0; c < origin.length; c++) {
            double[] coordinate = points.coordinate(c);
            BlockMath.affine(origin[c], axes[c][c], coordinate, coordinate, points.size());
            for (int j = c + 1; j < origin.length; j++) {
                if (axes[j][c] != 0) {
                    BlockMath.addMultiple(axes[j][c], points.coordinate(j), coordinate, points.size());
                }
            }
        }
    }

    /** The u of a point. */
    double[] along(double[] coordinates) {
        double[] left = coordinates.clone();
        BlockMath.addMultiple(-1, origin, left, left.length);
        for (int j = left.length - 1; j >= 0; j--) {
            left[j] /= axes[j][j];
            BlockMath.addMultiple(-left[j], axes[j], left, j);
        }
        return left;
    }

    double logVolume() {
        return Factors.logDeterminant(axes);
    }
}
