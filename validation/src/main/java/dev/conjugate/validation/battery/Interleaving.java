package dev.conjugate.validation.battery;

import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.math.BlockMath;
import java.util.Arrays;
import java.util.OptionalInt;

/**
 * Looks for walkers that take turns in what was given as one chain. Each row is then correlated with the row a fixed
 * number before it, and with none in between. That shows even after thinning, when no row recurs exactly.
 */
final class Interleaving {
    private static final int ROWS = 2048;
    private static final int MOST_PIVOTS = 4;
    private static final double STANDARD_ERRORS = 6;

    // The location scores of the first chain's first rows.
    private final double[][] scores;
    private int size;

    Interleaving(int pivots) {
        scores = new double[Math.min(pivots, MOST_PIVOTS)][ROWS];
    }

    void add(Block block, int[][] cells) {
        for (int i = 0; i < block.size() && block.chain() == 0 && size < ROWS; i++, size++) {
            for (int k = 0; k < scores.length; k++) {
                scores[k][size] = Score.polynomial(1)[cells[k][i]];
            }
        }
    }

    /** The first lag whose correlation is beyond chance, and three times that of any shorter lag. Call it once. */
    OptionalInt walkers() {
        for (double[] column : scores) {
            BlockMath.affine(-Arrays.stream(column, 0, size).average().orElse(0), 1, column, column, size);
        }
        double atZero = covariance(0);
        double least = STANDARD_ERRORS / Math.sqrt(size * scores.length);
        double shorter = Math.abs(covariance(1)) / atZero;
        for (int lag = 2; lag <= size / 4 && 3 * shorter < 1; lag++) {
            double correlation = covariance(lag) / atZero;
            if (correlation > Math.max(least, 3 * shorter)) {
                return OptionalInt.of(lag);
            }
            shorter = Math.max(shorter, Math.abs(correlation));
        }
        return OptionalInt.empty();
    }

    private double covariance(int lag) {
        double sum = 0;
        for (double[] column : scores) {
            for (int i = lag; i < size; i++) {
                sum += column[i] * column[i - lag];
            }
        }
        return sum;
    }
}
