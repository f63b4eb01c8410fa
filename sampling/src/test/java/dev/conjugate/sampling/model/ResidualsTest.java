package dev.conjugate.sampling.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResidualsTest {
    private static final int LONG_BLOCK = 100;
    private static final int SHORT_BLOCK = 5;

    private final Random random = new Random(1);

    /** From 40 locations on, a short block is summed by point and a long one by equation. */
    @ParameterizedTest
    @CsvSource({"1, 1, false", "7, 7, true", "40, 40, false", "40, 40, true", "43, 11, true"})
    void blocksOfAnySizeGiveThePlainSumWithTheSameBits(int locations, int moved, boolean hasSpread) {
        double[][] rows = new double[locations + 1][];
        for (int r = 0; r < rows.length; r++) {
            rows[r] = random.doubles(locations + 1, -1, 1).toArray();
            Arrays.fill(rows[r], 0, r, 0);
        }
        double[] anchor = random.doubles(locations, 1e6, 1e6 + 1).toArray();
        var residuals = new Residuals(rows, anchor, hasSpread);
        Support support = hasSpread ? Support.locationsAndSpread(locations, Spread.SD) : Support.reals(locations);
        // The second round has other centres, whose residuals must not come from the first.
        for (int round = 0; round < 2; round++) {
            double[] centres = random.doubles(locations, 1e6, 1e6 + 1).toArray();
            var points = new Points(support, Arrays.copyOf(centres, support.dimension()));
            for (int c = 0; c < support.dimension(); c++) {
                if (c < moved || c == locations) {
                    Arrays.setAll(points.coordinate(c), i -> random.nextGaussian());
                }
            }
            double[] inLong = logDensities(residuals, points, LONG_BLOCK);
            for (int i = 0; i < LONG_BLOCK; i++) {
                double[] values = points.valuesAt(i);
                double sd = hasSpread ? values[locations] : 1;
                assertThat(inLong[i]).isCloseTo(-3 - halfSquares(rows, anchor, values, sd), withinPercentage(1e-6));
            }
            assertThat(inLong).startsWith(logDensities(residuals, points, SHORT_BLOCK));
        }
    }

    private static double[] logDensities(Residuals residuals, Points points, int size) {
        points.resize(size);
        points.support().toValues(points, new double[Points.CAPACITY]);
        double[] logDensities = new double[size];
        Arrays.fill(logDensities, -3);
        residuals.subtractHalfSquares(points, logDensities);
        return logDensities;
    }

    private static double halfSquares(double[][] rows, double[] anchor, double[] values, double sd) {
        double sum = 0;
        for (double[] row : rows) {
            double residual = -row[anchor.length];
            for (int j = 0; j < anchor.length; j++) {
                residual += row[j] * (values[j] - anchor[j]);
            }
            sum += Math.pow(residual / sd, 2) / 2;
        }
        return sum;
    }
}
