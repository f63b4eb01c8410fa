package dev.conjugate.sampling.model;

import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.math.Combination;
import dev.conjugate.sampling.support.Points;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.numbers.core.Sum;

/** The residuals R (theta - anchor) - y of linear equations in the locations theta, in units of the support's spread. */
final class Residuals {
    @SuppressWarnings("ArrayRecordComponent") // Never changed, and never compared as a whole.
    private record AtCentres(double[] centres, double[] residuals) {}

    // The mean number of terms in a row from which R counts as wide.
    private static final int WIDE = 16;
    private static final double[] ZEROS = new double[Points.CAPACITY];

    private final double[][] rows;
    private final double[] anchor;
    private final boolean hasSpread;
    // For each row, the locations that it involves.
    private final int[][] involved;
    // The columns of R, if it is wide and mostly filled.
    private final double[][] columns;
    // These sums are carried in twice the precision, which is slow, and the centres seldom move.
    private volatile AtCentres latest = new AtCentres(new double[0], new double[0]);

    /** Each of {@code rows} is a row of R followed by its y. */
    Residuals(double[][] rows, double[] anchor, boolean hasSpread) {
        this.hasSpread = hasSpread;
        this.rows = rows;
        this.anchor = anchor;
        involved = Arrays.stream(rows)
                .map(row -> IntStream.range(0, anchor.length)
                        .filter(j -> row[j] != 0)
                        .toArray())
                .toArray(int[][]::new);
        double meanTerms = Arrays.stream(involved)
                .mapToInt(terms -> terms.length)
                .average()
                .orElse(0);
        columns = IntStream.range(0, meanTerms >= Math.max(WIDE, anchor.length / 4.0) ? anchor.length : 0)
                .mapToObj(j -> Arrays.stream(rows).mapToDouble(row -> row[j]).toArray())
                .toArray(double[][]::new);
    }

    void subtractHalfSquares(Points points, double[] logDensity) {
        double[] precisionRoot = hasSpread ? points.precisionRoot(anchor.length) : BlockMath.ONES;
        double[] atCentres = at(points.centres());
        // The inner loop runs over the longer side. The JIT vectorises a loop only if it has seen it run long.
        // Both ways add the same terms in the same order, and so give the same bits.
        if (points.size() < Math.min(rows.length, columns.length)) {
            byPoint(points, precisionRoot, atCentres, logDensity);
        } else {
            byEquation(points, precisionRoot, atCentres, logDensity);
        }
    }

    private void byEquation(Points points, double[] precisionRoot, double[] atCentres, double[] logDensity) {
        var residual = new Combination(points.scratch(0), points.size());
        // A search moves few of the locations from their centres at first.
        int moved = anchor.length;
        while (moved > 0 && isZero(points.coordinate(moved - 1), points.size())) {
            moved--;
        }
        for (int r = 0; r < rows.length; r++) {
            residual.add(atCentres[r], precisionRoot);
            for (int k = 0; k < involved[r].length && involved[r][k] < moved; k++) {
                residual.add(rows[r][involved[r][k]], points.coordinate(involved[r][k]));
            }
            residual.subtractHalfSquareFrom(logDensity);
        }
    }

    private static boolean isZero(double[] column, int count) {
        return Arrays.mismatch(column, 0, count, ZEROS, 0, count) < 0;
    }

    private void byPoint(Points points, double[] precisionRoot, double[] atCentres, double[] logDensity) {
        var residuals = new Combination(new double[rows.length], rows.length);
        double[] halfSquares = new double[rows.length];
        for (int i = 0; i < points.size(); i++) {
            residuals.add(precisionRoot[i], atCentres);
            for (int j = 0; j < columns.length; j++) {
                residuals.add(points.coordinate(j)[i], columns[j]);
            }
            Arrays.fill(halfSquares, 0);
            residuals.subtractHalfSquareFrom(halfSquares);
            double sum = logDensity[i];
            for (double halfSquare : halfSquares) {
                sum += halfSquare;
            }
            logDensity[i] = sum;
        }
    }

    private double[] at(double[] centres) {
        AtCentres known = latest;
        if (Arrays.equals(known.centres, centres)) {
            return known.residuals;
        }
        double[] residuals = new double[rows.length];
        for (int r = 0; r < rows.length; r++) {
            Sum sum = Sum.of(-rows[r][anchor.length]);
            for (int j : involved[r]) {
                sum.addProduct(rows[r][j], centres[j] - anchor[j]);
            }
            residuals[r] = sum.getAsDouble();
        }
        latest = new AtCentres(centres, residuals);
        return residuals;
    }
}
