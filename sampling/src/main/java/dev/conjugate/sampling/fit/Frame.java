package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.math.Factors;
import dev.conjugate.sampling.support.Points;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Axes through the unconstrained space: a point is {@code origin + sum of u[j] axes[j]}. Axis j moves only coordinates
 * up to j, so the map is triangular.
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed once the fit has made it, and never compared.
public record Frame(double[] centres, double[] origin, double[][] axes) {
    /** The frame of the weighted mean and covariance of some points; empty if they do not span the space. */
    static Optional<Frame> ofMoments(double[] centres, List<Site> sites, ToDoubleFunction<Site> weight) {
        int d = centres.length;
        double total = sites.stream().mapToDouble(weight).sum();
        double[] mean = new double[d];
        sites.forEach(site -> BlockMath.addMultiple(weight.applyAsDouble(site) / total, site.position(), mean, d));
        double[][] covariance = new double[d][d];
        for (Site site : sites) {
            double share = weight.applyAsDouble(site) / total;
            double[] deviation = LineSearch.moved(site.position(), mean, -1);
            for (int c = 0; c < d; c++) {
                BlockMath.addMultiple(share * deviation[c], deviation, covariance[c], c + 1);
            }
        }
        double[][] axes = Factors.lowerRows(covariance);
        boolean spans = IntStream.range(0, d).allMatch(j -> axes[j][j] > 0 && Double.isFinite(axes[j][j]));
        return spans ? Optional.of(new Frame(centres, mean, axes)) : Optional.empty();
    }

    /** Takes the coordinates of the points as u, and replaces them by the position that u stands for. */
    public void apply(Points points) {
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

    /** The inverse of {@link #apply}: a column of u for each axis, in the first scratch arrays of the points. */
    double[][] along(Points points) {
        double[][] u = new double[origin.length][];
        for (int c = origin.length - 1; c >= 0; c--) {
            u[c] = points.scratch(c);
            BlockMath.affine(-origin[c], 1, points.coordinate(c), u[c], points.size());
            for (int j = c + 1; j < origin.length; j++) {
                if (axes[j][c] != 0) {
                    BlockMath.addMultiple(-axes[j][c], u[j], u[c], points.size());
                }
            }
            BlockMath.affine(0, 1 / axes[c][c], u[c], u[c], points.size());
        }
        return u;
    }

    public double logVolume() {
        return Factors.logDeterminant(axes);
    }
}
