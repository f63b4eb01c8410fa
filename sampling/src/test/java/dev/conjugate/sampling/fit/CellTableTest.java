package dev.conjugate.sampling.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CellTableTest {
    private static final int DRAWS = 1 << 21;
    private static final double[] CUTS = {-300, -30, -8, -4, -3, -2, -1, 0, 1, 2, 3, 4, 8, 30, 300};

    static Stream<Named<DoubleUnaryOperator>> logDensities() {
        return Stream.of(
                Named.of("Normal", x -> -x * x / 2),
                Named.of("log Gamma", x -> x - Math.expm1(x)),
                Named.of("Cauchy", x -> -Math.log1p(x * x)),
                Named.of("flat", x -> x > -1 && x < 3 ? 0 : Double.NEGATIVE_INFINITY));
    }

    /** By Bernstein's inequality, the 168 counts have a false-alarm rate below 1e-6 together. */
    @ParameterizedTest
    @MethodSource("logDensities")
    void drawsHaveTheDensityThatTheirWeightsStateInBlocksOfAnySize(DoubleUnaryOperator logDensity) {
        var table = new CellTable(side(logDensity, -1), side(logDensity, 1));
        for (int size : new int[] {2, 128, Points.CAPACITY}) {
            int[] counts = new int[CUTS.length + 1];
            var points = new Points(Support.REAL);
            points.resize(size);
            var rng = Chunks.stream(1, size);
            double worstMismatch = 0;
            for (int block = 0; block < DRAWS / size; block++) {
                double[] logWeights = new double[size];
                table.fill(rng, points, 0, logWeights);
                for (int i = 0; i < size; i++) {
                    double x = points.coordinate(0)[i];
                    worstMismatch = Math.max(worstMismatch, Math.abs(logWeights[i] + table.logDensity(x)));
                    counts[-Arrays.binarySearch(CUTS, x) - 1]++;
                }
            }
            assertThat(worstMismatch).isLessThan(1e-12);
            for (int bin = 1; bin < CUTS.length; bin++) {
                double expected = DRAWS * mass(table, CUTS[bin - 1], CUTS[bin]);
                assertThat((double) counts[bin])
                        .as("blocks of %d, up to %s", size, CUTS[bin])
                        .isCloseTo(expected, within(Math.sqrt(40 * expected) + 14));
            }
        }
    }

    /** Some of these shapes leave slots over, and a cell that fills two has a thousandth more of the mass. */
    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1, 2, 3, 5, 8, 13, 21, 34, 55})
    void theDensityIntegratesToOne(double shape) {
        DoubleUnaryOperator logGamma = x -> shape * (x - Math.expm1(x));
        var table = new CellTable(side(logGamma, -1), side(logGamma, 1));
        // Over the angle whose tangent is x, the tails are finite.
        int steps = 500_000;
        double total = IntStream.range(0, steps)
                .mapToDouble(k -> Math.tan(Math.PI * ((k + 0.5) / steps - 0.5)))
                .map(x -> Math.exp(table.logDensity(x)) * (1 + x * x) * Math.PI / steps)
                .sum();
        assertThat(total).isCloseTo(1, within(1e-4));
    }

    private static double mass(CellTable table, double from, double to) {
        int steps = 20_000;
        double width = (to - from) / steps;
        return IntStream.range(0, steps)
                .mapToDouble(k -> width * Math.exp(table.logDensity(from + (k + 0.5) * width)))
                .sum();
    }

    private static Profile side(DoubleUnaryOperator logDensity, double sign) {
        return new Profile(
                steps -> Arrays.stream(steps)
                        .map(x -> logDensity.applyAsDouble(sign * x))
                        .toArray(),
                0);
    }
}
