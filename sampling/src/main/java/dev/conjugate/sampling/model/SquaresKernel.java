package dev.conjugate.sampling.model;

import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import org.apache.commons.numbers.core.Sum;

/**
 * constant - |R (theta - anchor) - y|^2 / (2 variance) for locations theta. The variance is the support's spread, or 1 if
 * it has none. Each of {@code rows} is a row of R followed by its y.
 */
final class SquaresKernel extends Kernel {
    private final double[][] rows;
    private final double[] anchor;
    private final double constant;

    SquaresKernel(Support support, double[][] rows, double[] anchor, double constant) {
        super(support, Math.abs(constant));
        this.rows = rows;
        this.anchor = anchor;
        this.constant = constant;
    }

    @Override
    public void addLogDensity(Points points, double[] logDensity) {
        int n = points.size();
        int locations = anchor.length;
        double[] residual = points.scratch(0);
        for (double[] row : rows) {
            double atCentre = residualAtCentre(row, points);
            if (support().dimension() > locations) {
                BlockMath.affine(0, atCentre, points.precisionRoot(locations), residual, n);
            } else {
                Arrays.fill(residual, 0, n, atCentre);
            }
            for (int j = 0; j < locations; j++) {
                if (row[j] != 0) {
                    BlockMath.addMultiple(row[j], points.coordinate(j), residual, n);
                }
            }
            subtractHalfSquares(residual, logDensity, n);
        }
        addConstant(constant, logDensity, n);
    }

    private double residualAtCentre(double[] row, Points points) {
        Sum sum = Sum.of(-row[anchor.length]);
        for (int j = 0; j < anchor.length; j++) {
            sum.addProduct(row[j], points.centre(j) - anchor[j]);
        }
        return sum.getAsDouble();
    }
}
