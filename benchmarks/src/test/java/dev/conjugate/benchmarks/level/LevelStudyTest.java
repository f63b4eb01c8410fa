package dev.conjugate.benchmarks.level;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** A short run of the study. Each of its limits is exceeded by chance with probability under 1e-5. */
class LevelStudyTest {
    private static final int RUNS = 1000;

    @TestFactory
    Stream<DynamicTest> rightDrawsFailNoMoreOftenThanStated() {
        int limit = BinomialDistribution.of(RUNS, LevelStudy.LOOSE).inverseSurvivalProbability(1e-5);
        return Scenarios.right().stream()
                .map(row -> DynamicTest.dynamicTest(row.scenario().name(), () -> {
                    double[] p = LevelStudy.pValues(
                            0, RUNS, seed -> row.scenario().batteryP(row.count(), seed, LevelStudy.LOOSE));
                    assertThat(LevelStudy.atMost(LevelStudy.LOOSE, p)).isLessThanOrEqualTo(limit);
                }));
    }

    @Test
    void kolmogorovSmirnovCriesWolfOnChains() {
        Scenarios.Right chains = Scenarios.right().stream()
                .filter(row -> row.scenario().name().startsWith("Metropolis, "))
                .findFirst()
                .orElseThrow();
        double[] p = LevelStudy.pValues(0, 100, seed -> chains.scenario().kolmogorovSmirnovP(chains.count(), seed));
        assertThat(LevelStudy.atMost(LevelStudy.LOOSE, p)).isGreaterThan(20);
    }

    @TestFactory
    Stream<DynamicTest> seventeenThousandDrawsCatchEachFaultNineTimesInTen() {
        int least = BinomialDistribution.of(100, 0.9).inverseCumulativeProbability(1e-5);
        return Scenarios.faults().stream()
                .map(fault -> DynamicTest.dynamicTest(fault.name(), () -> {
                    double[] p = LevelStudy.pValues(0, 100, seed -> fault.batteryP(17_000, seed, LevelStudy.STRICT));
                    assertThat(LevelStudy.atMost(LevelStudy.STRICT, p)).isGreaterThanOrEqualTo(least);
                }));
    }
}
