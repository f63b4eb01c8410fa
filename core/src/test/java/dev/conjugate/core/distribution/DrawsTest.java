package dev.conjugate.core.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.conjugate.core.Effort;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each check compares the empirical cdf at 11 quantiles with its exact law, and allows 5.5 standard errors. A check
 * raises a false alarm with probability below 1e-6, and the whole class below 1e-4, at the full number of draws.
 */
class DrawsTest {
    private static final int COUNT = Effort.of(200_000);
    private static final double[] LEVELS = {0.002, 0.01, 0.05, 0.2, 0.35, 0.5, 0.65, 0.8, 0.95, 0.99, 0.998};

    private final UniformRandomProvider rng = Laws.seeded();
    private final double[] draws = new double[COUNT];

    static double shareBelow(double[] values, double edge) {
        int below = 0;
        for (double x : values) {
            below += x <= edge ? 1 : 0;
        }
        return (double) below / values.length;
    }

    private static void assertFollow(double[] values, Tails law) {
        for (double p : LEVELS) {
            double quantile = law.quantileBelow(p);
            double share = shareBelow(values, quantile);
            assertThat(share).isCloseTo(p, within(5.5 * Math.sqrt(p * (1 - p) / values.length)));
        }
    }

    @ParameterizedTest
    @MethodSource("dev.conjugate.core.distribution.ContinuousTest#oneOfEach")
    @ValueSource(
            strings = {
                "Beta 1 1",
                "Beta 0.3 0.6",
                "Beta 0.05 3",
                "InverseGamma 0.05 3",
                "StudentT 0.1 1 2",
                "Beta 1e15 1e15",
                "Beta 0.5 1e15",
                "Gamma 1 2",
                "Gamma 0.05 1e-200",
                "Gamma 1e15 3",
                "InverseGamma 0.4 3",
                "StudentT 0.3 1 2",
                "StudentT 1e15 1 2"
            })
    void drawsFollowTheLaw(Object source) {
        Continuous law = source instanceof String text ? Laws.continuous(text) : (Continuous) source;
        law.fill(rng, draws, COUNT);
        assertFollow(draws, law.tails());
        Arrays.setAll(draws, i -> law.draw(rng));
        assertFollow(draws, law.tails());
    }

    @ParameterizedTest
    @CsvSource({"1e-7, 1e-7", "0.001, 5", "6, 0.05", "1e15, 3e14"})
    void logDrawsFollowTheLawWhereTheValuesWouldRound(double a, double b) {
        Beta beta = Beta.of(a, b);
        beta.fillLogit(rng, draws, COUNT);
        assertFollow(draws, beta.logitTails());
        Gamma gamma = Gamma.ofShapeRate(a, b);
        gamma.fillLog(rng, draws, COUNT);
        assertFollow(draws, gamma.logTails());
    }

    /** The layers' edges, the tails and the rarely run tests of acceptance each touch only a few draws in a thousand. */
    @ParameterizedTest
    @ValueSource(strings = {"Normal 0 1", "Gamma 1 1", "Gamma 12 1", "Pareto 1 1"})
    void singleDrawsAreRightInFineCellsAndFarTails(String text) {
        Continuous law = Laws.continuous(text);
        int count = 15 * COUNT;
        double[] levels = IntStream.rangeClosed(-17, 17)
                .mapToDouble(i -> Normal.of(0, 4).cumulativeProbability(i))
                .toArray();
        double[] edges =
                Arrays.stream(levels).map(law::inverseCumulativeProbability).toArray();
        long[] cells = new long[edges.length + 1];
        for (int i = 0; i < count; i++) {
            int at = Arrays.binarySearch(edges, law.draw(rng));
            cells[at < 0 ? -at - 1 : at]++;
        }
        double chiSquared = 0;
        for (int k = 0; k < cells.length; k++) {
            double expected = count * ((k < levels.length ? levels[k] : 1) - (k > 0 ? levels[k - 1] : 0));
            chiSquared += Math.pow((double) cells[k] - expected, 2) / expected;
        }
        assertThat(ChiSquaredDistribution.of(edges.length).survivalProbability(chiSquared))
                .isGreaterThan(1e-6);
    }

    @Test
    void samplerGivesSingleDraws() {
        Gamma law = Gamma.ofShapeRate(6, 2);
        assertFollow(law.createSampler(rng).samples(COUNT).toArray(), law.tails());
    }

    @ParameterizedTest
    @MethodSource("dev.conjugate.core.distribution.ContinuousTest#oneOfEach")
    void fillWritesOnlyTheCountAsked(Continuous law) {
        double[] block = {-99, -99, -99};
        law.fill(rng, block, 2);
        assertThat(Arrays.stream(block).filter(x -> x == -99)).hasSize(1);
        assertThat(block[2]).isEqualTo(-99);
    }

    @ParameterizedTest
    @CsvSource({"3, 4, 5", "0.3, 0.6, 2", "0.05, 0.6, 2", "1e15, 2e15, 3e14"})
    void dirichletDrawsHaveBetaMarginsAndIndependentParts(double a, double b, double c) {
        Dirichlet law = Dirichlet.of(a, b, c);
        double[][] columns = new double[3][COUNT];
        law.fill(rng, columns, COUNT);
        for (int k = 0; k < 3; k++) {
            assertFollow(columns[k], law.marginal(k).tails());
        }
        Arrays.setAll(draws, i -> columns[0][i] / (columns[0][i] + columns[1][i]));
        assertFollow(draws, Beta.of(a, b).tails());
    }

    @Test
    void dirichletDrawsAtTinyConcentrationsSumToOne() {
        double[][] columns = new double[3][COUNT];
        Dirichlet.of(1e-7, 1e-7, 2e-7).fill(rng, columns, COUNT);
        Arrays.setAll(draws, i -> Math.abs(columns[0][i] + columns[1][i] + columns[2][i] - 1));
        assertThat(Arrays.stream(draws).max().orElseThrow()).isLessThan(1e-15);
        assertThat(Arrays.stream(columns[2]).average().orElseThrow())
                .isCloseTo(0.5, within(5.5 * 0.5 / Math.sqrt(COUNT)));
    }

    /** At these shapes the Gamma draws behind a law underflow, and a plain ratio of them would be NaN or infinite. */
    @Test
    void drawsAtTinyShapesOutliveTheirGammas() {
        Beta.of(0.001, 0.001).fill(rng, draws, COUNT);
        assertThat(shareBelow(draws, 1)).isOne();
        for (Continuous law : List.of(StudentT.of(0.002, 0, 1), InverseGamma.ofShapeScale(0.001, 1e-300))) {
            law.fill(rng, draws, COUNT);
            assertThat(shareBelow(draws, 1e300))
                    .isCloseTo(law.cumulativeProbability(1e300), within(2.75 / Math.sqrt(COUNT)));
            Arrays.setAll(draws, i -> law.draw(rng));
            assertThat(shareBelow(draws, 1e300))
                    .isCloseTo(law.cumulativeProbability(1e300), within(2.75 / Math.sqrt(COUNT)));
        }
    }
}
