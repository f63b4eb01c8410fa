package dev.conjugate.sampling.model;

import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import org.apache.commons.numbers.core.Sum;

/**
 * constant - |R (theta - anchor) - y|^2 / (2 variance) for locations theta. The variance is the support's spread, or 1 if
 * it has none. Each of {@code rows} is a row of R followed by its y.
 */
final class SquaresKernel extends Kernel {
    private static final double[] ONES = BlockMath.ones(Points.CAPACITY);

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
        int locations = anchor.length;
        double[] precisionRoot = support().dimension() > locations ? points.precisionRoot(locations) : ONES;
        var squares = new HalfSquares(points, logDensity);
        for (double[] row : rows) {
            squares.add(residualAtCentre(row, points), precisionRoot);
            for (int j = 0; j < locations; j++) {
                squares.add(row[j], points.coordinate(j));
            }
            squares.subtract();
        }
        addConstant(constant, logDensity, points.size());
    }

    private double residualAtCentre(double[] row, Points points) {
        Sum sum = Sum.of(-row[anchor.length]);
        for (int j = 0; j < anchor.length; j++) {
            if (row[j] != 0) {
                sum.addProduct(row[j], points.centre(j) - anchor[j]);
            }
        }
        return sum.getAsDouble();
    }
}
