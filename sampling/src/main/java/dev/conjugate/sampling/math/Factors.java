package dev.conjugate.sampling.math;

import java.util.stream.IntStream;

/** Triangular square roots of small symmetric matrices. */
public final class Factors {
    private Factors() {}

    /**
     * The lower-triangular L with L'L equal to the matrix, of which only the lower triangle is read. Rows that a singular
     * matrix has no use for are zero.
     */
    public static double[][] lowerRows(double[][] matrix) {
        int size = matrix.length;
        double[][] rows = new double[size][size];
        for (int j = 0; j < size; j++) {
            System.arraycopy(matrix[j], 0, rows[j], 0, j + 1);
        }
        for (int j = size - 1; j >= 0; j--) {
            double[] row = rows[j];
            boolean singular = !(row[j] > 8 * Math.ulp(matrix[j][j]));
            BlockMath.affine(0, singular ? 0 : 1 / Math.sqrt(row[j]), row, row, j + 1);
            for (int c = 0; c < j; c++) {
                BlockMath.addMultiple(-row[c], row, rows[c], c + 1);
            }
        }
        return rows;
    }

    /** The log of the absolute determinant of a triangular matrix. */
    public static double logDeterminant(double[][] triangle) {
        return IntStream.range(0, triangle.length)
                .mapToDouble(j -> Math.log(Math.abs(triangle[j][j])))
                .sum();
    }
}
