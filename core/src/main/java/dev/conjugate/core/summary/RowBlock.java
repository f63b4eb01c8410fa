package dev.conjugate.core.summary;

import dev.conjugate.core.math.Triangular;
import java.util.Arrays;

/**
 * Buffers rows by column, and reduces them to a few with the same centred cross products. It uses modified Gram-Schmidt,
 * whose triangle is as accurate as Householder's; EJML's QR takes twice as long on blocks this narrow.
 */
final class RowBlock {
    /** A sum of squares below this may have lost digits to underflow. */
    private static final double LEAST_SAFE_SQUARES = 1e-280;

    private final double[] origin;
    /** The rows less the origin. */
    private final double[][] columns;

    private int size;

    RowBlock(int width) {
        origin = new double[width];
        columns = new double[width][Math.max(128, 8 * width)];
    }

    int size() {
        return size;
    }

    double origin(int column) {
        return origin[column];
    }

    /** A block is measured from the means of the earlier rows, since its own first row may be far from the rest. */
    boolean addAndIsFull(double[] row, double[] means) {
        if (size == 0) {
            System.arraycopy(means, 0, origin, 0, origin.length);
        }
        for (int j = 0; j < origin.length; j++) {
            columns[j][size] = row[j] - origin[j];
        }
        return ++size == columns[0].length;
    }

    /** Subtracts a column's mean from it, and returns how far that mean is from the origin. */
    double centreColumn(int index) {
        double[] column = columns[index];
        double sum = 0;
        for (int i = 0; i < size; i++) {
            sum += column[i];
        }
        double mean = sum / size;
        for (int i = 0; i < size; i++) {
            column[i] -= mean;
        }
        return mean;
    }

    /** Adds the cross products of the rows to others, and empties the block. The two arrays are scratch. */
    void drainInto(CrossProducts products, double[] row, double[] rowLow) {
        for (int j = 0; j < columns.length; j++) {
            Arrays.fill(row, 0);
            row[j] = normalise(columns[j]);
            for (int later = j + 1; later < columns.length; later++) {
                row[later] = projectOut(columns[j], columns[later]);
            }
            Arrays.fill(rowLow, 0);
            products.add(row, rowLow);
        }
        size = 0;
    }

    /** Scales a column to length 1, unless it is zero, and returns the length it had. */
    private double normalise(double[] column) {
        double squares = Triangular.dot(column, column, size);
        double length =
                squares > LEAST_SAFE_SQUARES ? Math.sqrt(squares) : Triangular.length(Arrays.copyOf(column, size));
        double divisor = length == 0 ? 1 : length;
        for (int i = 0; i < size; i++) {
            column[i] /= divisor;
        }
        return length;
    }

    /** Removes from a column its part along a unit vector, and returns the size of that part. */
    private double projectOut(double[] unit, double[] column) {
        double part = Triangular.dot(unit, column, size);
        for (int i = 0; i < size; i++) {
            column[i] -= part * unit[i];
        }
        return part;
    }
}
