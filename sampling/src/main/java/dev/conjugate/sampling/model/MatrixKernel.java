package dev.conjugate.sampling.model;

import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;

/**
 * constant + power log det P - the sum of v' P v / 2, for the precision matrix P and each of {@code rows}. A row is a
 * coefficient c followed by a vector a, and stands for v = a - c (mu - anchor).
 */
final class MatrixKernel extends Kernel {
    private final double[][] rows;
    private final double[] anchor;
    private final double power;
    private final double constant;

    MatrixKernel(double[][] rows, double[] anchor, double power, double constant) {
        super(Support.meansAndCovariance(anchor.length), Math.abs(constant) + Math.abs(power) * logScale(rows, power));
        this.rows = rows;
        this.anchor = anchor;
        this.power = power;
        this.constant = constant;
    }

    @Override
    public void addLogDensity(Points points, double[] logDensity) {
        int d = anchor.length;
        var squares = new HalfSquares(points, logDensity);
        for (int i = 0; i < d; i++) {
            for (double[] row : rows) {
                squares.add(-row[0], points.coordinate(i));
                for (int j = 0; j <= i; j++) {
                    double atCentre = row[1 + j] - row[0] * (points.centre(j) - anchor[j]);
                    squares.add(atCentre, points.precisionRoot(d + Support.lowerIndex(i, j)));
                }
                squares.subtract();
            }
            double[] logPrecision = points.coordinate(d + Support.lowerIndex(i, i));
            BlockMath.addLinear(constant / d, power, logPrecision, 0, logDensity, points.size());
        }
    }

    // Roughly the sum of |log variance| over the variables, which the determinant's term cancels against.
    private static double logScale(double[][] rows, double power) {
        double sum = 0;
        for (int j = 1; j < rows[0].length; j++) {
            int column = j;
            double squares = Arrays.stream(rows)
                    .mapToDouble(row -> row[column] * row[column])
                    .sum();
            sum += 4 + (squares > 0 && power > 0 ? Math.abs(Math.log(squares / power)) : 0);
        }
        return sum;
    }
}
