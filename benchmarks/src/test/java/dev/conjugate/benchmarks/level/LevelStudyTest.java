package dev.conjugate.benchmarks.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.battery.Verdict;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** A short run of the study. Each of its limits is exceeded by chance with probability under 1e-5. */
class LevelStudyTest {
    private static final int RUNS = 1000;

    @TestFactory
    @Tag("long")
    Stream<DynamicTest> rightDrawsFailNoMoreOftenThanStated() {

        return Scenarios.right().stream()
                .map(row -> DynamicTest.dynamicTest(row.scenario().name(), () -> {
                    int runs = row.runs(RUNS, 6e6);
                    int limit = BinomialDistribution.of(runs, LevelStudy.LOOSE).inverseSurvivalProbability(1e-5);
                    double[] p = LevelStudy.pValues(
                            0, runs, seed -> row.scenario().batteryP(row.count(), seed, LevelStudy.LOOSE));
                    assertThat(LevelStudy.atMost(LevelStudy.LOOSE, p)).isLessThanOrEqualTo(limit);
                }));
    }

    @Test
    void sixThousandDrawsCatchVariancesTwoPercentHighInThirtyDimensions() {
        Scenario wide = Scenarios.allSlightlyWide();
        double[] p = LevelStudy.pValues(0, 100, seed -> wide.batteryP(6000, seed, LevelStudy.STRICT));
        assertThat(LevelStudy.atMost(LevelStudy.STRICT, p)).isGreaterThanOrEqualTo(least(100, 0.9));
    }

    @Test
    void healthyChainsPassNinetyNineTimesInAHundred() {
        Scenario healthy = Scenario.ofNormals("", 4, (n, rng) -> Scenarios.autoregressions(4, 4, n, 0.5, rng));
        assertThat(judgements(healthy, 4000, 500)
                        .filter(judgement -> judgement.verdict() == Verdict.PASS)
                        .count())
                .isGreaterThanOrEqualTo(least(500, 0.99));
    }

    @Test
    void independentDrawsGivenAsChainsAreWorthAboutTheirNumber() {
        Scenario independent = Scenario.ofNormals("", 10, (n, rng) -> Scenarios.autoregressions(4, 10, n, 0, rng));
        assertThat(judgements(independent, 4000, 100)
                        .filter(judgement -> Math.abs(judgement.effectiveDraws() - 4000) < 1000)
                        .count())
                .isGreaterThanOrEqualTo(least(100, 0.9));
    }

    @Test
    void aFailureOfFewSlowChainsNamesThatCause() {
        Scenarios.Right slow = Scenarios.hiddenSlowMixing();
        List<Judgement> failures = judgements(slow.scenario(), slow.count(), 500)
                .filter(judgement -> judgement.verdict() == Verdict.FAIL)
                .toList();
        long unnamed = failures.stream()
                .filter(failure -> !failure.reason().contains("slow mixing"))
                .count();
        assertThat(failures.size() - unnamed).isPositive();
        assertThat(unnamed)
                .isLessThanOrEqualTo(BinomialDistribution.of(500, 0.001).inverseSurvivalProbability(1e-5));
    }

    @Test
    void theStatedResolutionsAreCaughtNineTimesInTen() {
        Scenario right = Scenario.ofNormal("", (n, rng) -> Scenarios.autoregressions(4, 1, n, 0.5, rng));
        Judgement stated = right.judge(Battery.DEFAULT, 8000, 0);
        for (DoubleUnaryOperator fault :
                List.<DoubleUnaryOperator>of(x -> x + stated.resolution(), x -> x * (1 + stated.widthResolution()))) {
            Scenario wrong = Scenario.ofNormal(
                    "",
                    (n, rng) -> Draws.chains(Stream.generate(
                                    () -> Arrays.stream(Scenarios.autoregressions(1, 1, n / 4, 0.5, rng)
                                                    .values(0))
                                            .map(fault)
                                            .toArray())
                            .limit(4)
                            .toArray(double[][]::new)));
            assertThat(judgements(wrong, 8000, 200)
                            .filter(judgement -> judgement.verdict() == Verdict.FAIL)
                            .count())
                    .isGreaterThanOrEqualTo(least(200, 0.9));
        }
    }

    private static Stream<Judgement> judgements(Scenario scenario, int count, int runs) {
        return IntStream.range(0, runs).parallel().mapToObj(seed -> scenario.judge(Battery.DEFAULT, count, seed));
    }

    private static int least(int runs, double chance) {
        return BinomialDistribution.of(runs, chance).inverseCumulativeProbability(1e-5);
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

        return Scenarios.faults().stream()
                .filter(fault -> fault.exact().pivots().size() < 30)
                .map(fault -> DynamicTest.dynamicTest(fault.name(), () -> {
                    double[] p = LevelStudy.pValues(0, 100, seed -> fault.batteryP(17_000, seed, LevelStudy.STRICT));
                    assertThat(LevelStudy.atMost(LevelStudy.STRICT, p)).isGreaterThanOrEqualTo(least(100, 0.9));
                }));
    }
}
