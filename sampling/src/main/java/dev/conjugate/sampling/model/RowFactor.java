package dev.conjugate.sampling.model;

import java.util.Arrays;

/**
 * Reduces rows (1, v) to an upper-triangular R with the same sums of products, by Givens rotations. It subtracts the v of the heaviest
 * row from all of them, so that a large offset costs no digits. A light row may be far from all the rest.
 */
final class RowFactor {
    private final double[][] triangle;
    private final double[] origin;
    private final double[] row;
    private double heaviest;

    RowFactor(int values) {
        triangle = new double[values + 1][values + 1];
        origin = new double[values];
        row = new double[values + 1];
    }

    /** Adds the row (1, values) times {@code scale}. */
    void add(double scale, double... values) {
        if (scale > heaviest) {
            heaviest = scale;
            for (int j = 0; j < origin.length; j++) {
                triangle[0][1 + j] += triangle[0][0] * (origin[j] - values[j]);
                origin[j] = values[j];
            }
        }
        row[0] = scale;
        for (int j = 0; j < origin.length; j++) {
            row[1 + j] = scale * (values[j] - origin[j]);
        }
        for (int j = 0; j < row.length; j++) {
            rotate(triangle[j], j);
        }
    }

    double[][] triangle() {
        return Arrays.stream(triangle).map(double[]::clone).toArray(double[][]::new);
    }

    double[] origin() {
        return origin.clone();
    }

    private void rotate(double[] upper, int from) {
        if (row[from] == 0) {
            return;
        }
        double squares = upper[from] * upper[from] + row[from] * row[from];
        double length = squares > 1e-290 && squares < 1e290 ? Math.sqrt(squares) : Math.hypot(upper[from], row[from]);
        double cosine = upper[from] / length;
        double sine = row[from] / length;
        upper[from] = length;
        for (int j = from + 1; j < row.length; j++) {
            double rotated = cosine * upper[j] + sine * row[j];
            row[j] = cosine * row[j] - sine * upper[j];
            upper[j] = rotated;
        }
    }
}
