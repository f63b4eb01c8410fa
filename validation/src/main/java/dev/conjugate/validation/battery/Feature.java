package dev.conjugate.validation.battery;

/** A function of a draw's cells whose mean is tested. */
interface Feature {
    /** Writes its value for each of the first {@code count} draws, whose cells are indexed by pivot and draw. */
    void fill(int[][] cells, int count, double[] out);
}
