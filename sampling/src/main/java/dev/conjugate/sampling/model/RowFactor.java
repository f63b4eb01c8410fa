package dev.conjugate.sampling.model;

import java.util.Arrays;

/**
 * Reduces rows (1, v) to an upper-triangular R with the same sums of products, by Givens rotations. It measures v from its
 * running weighted mean, so that neither a large offset nor a row far from the rest costs digits.
 */
final class RowFactor {
    private final double[][] triangle;

    // The rounding error of each entry, as in Kahan summation. It would otherwise grow with the number of rows.
    private final double[][] carries;

    private final double[] origin;
    private final double[] row;

    RowFactor(int values) {
        triangle = new double[values + 1][values + 1];
        carries = new double[values + 1][values + 1];
        origin = new double[values];
        row = new double[values + 1];
    }

    /** Adds the row (1, values) times {@code scale}. */
    void add(double scale, double... values) {
        if (scale == 0) {
            return;
        }
        moveOrigin(scale, values);
        row[0] = scale;
        for (int j = 0; j < origin.length; j++) {
            row[1 + j] = scale * (values[j] - origin[j]);
        }
        for (int j = 0; j < row.length; j++) {
            rotate(triangle[j], carries[j], j);
        }
    }

    double[][] triangle() {
        return Arrays.stream(triangle).map(double[]::clone).toArray(double[][]::new);
    }

    double[] origin() {
        return origin.clone();
    }

    /** Moves the origin to the mean that includes this row. Stepping from the heavier of the two loses fewest digits. */
    private void moveOrigin(double scale, double[] values) {
        double earlier = triangle[0][0];
        double ratio = Math.min(scale, earlier) / Math.max(scale, earlier);
        double share = ratio * ratio / (1 + ratio * ratio);
        for (int j = 0; j < origin.length; j++) {
            double step = share * (values[j] - origin[j]);
            double moved = scale > earlier ? values[j] - step : origin[j] + step;
            triangle[0][1 + j] += earlier * (origin[j] - moved);
            origin[j] = moved;
        }
    }

    private void rotate(double[] upper, double[] carry, int from) {
        if (row[from] == 0) {
            return;
        }
        double squares = upper[from] * upper[from] + row[from] * row[from];
        double length = squares > 1e-290 && squares < 1e290 ? Math.sqrt(squares) : Math.hypot(upper[from], row[from]);
        double cosine = upper[from] / length;
        double sine = row[from] / length;
        double oneLessCosine = sine * sine / (1 + cosine);
        for (int j = from; j < row.length; j++) {
            double step = (sine * row[j] - oneLessCosine * upper[j]) + carry[j];
            double rotated = upper[j] + step;
            carry[j] = step - (rotated - upper[j]);
            row[j] = cosine * row[j] - sine * upper[j];
            upper[j] = rotated;
        }
    }
}
