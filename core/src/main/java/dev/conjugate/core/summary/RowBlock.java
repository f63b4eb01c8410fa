package dev.conjugate.core.summary;

import dev.conjugate.core.joint.Triangular;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.qr.QRDecompositionHouseholderColumn_DDRM;

/** Buffers rows, so that one Householder QR reduces many of them to a few with the same centred cross products. */
final class RowBlock {
    private final int width;
    private final int capacity;
    private final double[] origin;
    /** The rows less the first. */
    private final DMatrixRMaj rows;

    private final DMatrixRMaj triangle;
    private final QRDecompositionHouseholderColumn_DDRM qr = new QRDecompositionHouseholderColumn_DDRM();
    private int size;

    RowBlock(int width) {
        this.width = width;
        capacity = Math.max(128, 8 * width);
        origin = new double[width];
        rows = new DMatrixRMaj(capacity, width);
        triangle = new DMatrixRMaj(width, width);
    }

    int size() {
        return size;
    }

    double origin(int column) {
        return origin[column];
    }

    boolean addAndIsFull(double[] row) {
        if (size == 0) {
            System.arraycopy(row, 0, origin, 0, width);
        }
        for (int j = 0; j < width; j++) {
            rows.unsafe_set(size, j, row[j] - origin[j]);
        }
        return ++size == capacity;
    }

    /** Subtracts a column's mean from it, and returns how far that mean is from the origin. */
    double centreColumn(int column) {
        double sum = 0;
        for (int i = 0; i < size; i++) {
            sum += rows.unsafe_get(i, column);
        }
        double mean = sum / size;
        for (int i = 0; i < size; i++) {
            rows.unsafe_set(i, column, rows.unsafe_get(i, column) - mean);
        }
        return mean;
    }

    /** Adds the cross products of the rows to those of a root, and empties the block. */
    void drainInto(double[][] root, double[] scratch) {
        // The result is false for dependent columns, but R is right all the same.
        qr.decompose(rows);
        qr.getR(triangle, true);
        for (int i = 0; i < width; i++) {
            System.arraycopy(triangle.data, i * width, scratch, 0, width);
            Triangular.absorb(root, scratch);
        }
        rows.zero();
        size = 0;
    }
}
