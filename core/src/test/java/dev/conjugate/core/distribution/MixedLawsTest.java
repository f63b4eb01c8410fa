package dev.conjugate.core.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MixedLawsTest {
    private static ContinuousMixture mix(double first, Continuous a, Continuous b) {
        return ContinuousMixture.of(new double[] {Math.log(first), Math.log(1 - first)}, List.of(a, b));
    }

    static Stream<Continuous> laws() {
        return Stream.of(
                mix(0.7, Normal.of(-20, 1), Normal.of(20, 0.2)),
                mix(0.5, Normal.of(0, 1), Normal.of(2.2, 1)),
                mix(0.4, Normal.of(0, 1e-9), Normal.of(0, 1e6)),
                mix(0.44218, Normal.of(-0.686, 0.0018888), Normal.of(101.96, 480.46)),
                mix(0.374, StudentT.of(1.02, -0.06, 0.0114), StudentT.of(0.39, -98.6, 85.1)),
                mix(0.8, Beta.of(11, 32), Beta.of(1, 1)),
                mix(0.6, Beta.of(1100, 3200), Beta.of(1, 1)),
                mix(0.6, Beta.of(30, 30), Beta.of(0.5, 0.5)),
                mix(0.3, Gamma.ofShapeRate(0.05, 1), Gamma.ofShapeRate(300, 30)),
                mix(0.5, Pareto.ofShapeMinimum(3, 1), Pareto.ofShapeMinimum(0.5, 4)),
                mix(
                        0.5,
                        Pareto.ofShapeMinimum(3, 1).uniformBelow(),
                        Pareto.ofShapeMinimum(9, 4).uniformBelow()),
                mix(0.9, StudentT.of(1, 0, 1), StudentT.of(30, 1e4, 0.01)));
    }

    @ParameterizedTest
    @MethodSource("laws")
    void quantilesInvertBothTails(Continuous law) {
        for (double p : new double[] {1e-5, 0.025, 0.31, 0.5, 0.9}) {
            assertThat(law.cumulativeProbability(law.inverseCumulativeProbability(p)))
                    .isCloseTo(p, withinPercentage(1e-6));
            assertThat(law.survivalProbability(law.inverseSurvivalProbability(p)))
                    .isCloseTo(p, withinPercentage(p < 1e-3 ? 1e-3 : 1e-6));
        }
    }

    @ParameterizedTest
    @MethodSource("laws")
    void aRegionHasItsProbabilityAndNoPointOutsideIsDenser(Continuous law) {
        double[] points = IntStream.range(0, 400)
                .mapToDouble(i -> law.inverseCumulativeProbability((i + 0.37) / 400))
                .toArray();
        for (double level : new double[] {0.05, 0.31, 0.5, 0.95, 0.999}) {
            List<Interval> region = law.highestDensityRegion(level);
            assertThat(region.stream()
                            .mapToDouble(r -> law.probability(r.lower(), r.upper()))
                            .sum())
                    .isCloseTo(level, within(1e-8));
            double lowestInside = Double.POSITIVE_INFINITY;
            double highestOutside = Double.NEGATIVE_INFINITY;
            for (double x : points) {
                if (region.stream().anyMatch(piece -> piece.contains(x))) {
                    lowestInside = Math.min(lowestInside, law.logDensity(x));
                } else {
                    highestOutside = Math.max(highestOutside, law.logDensity(x));
                }
            }
            assertThat(highestOutside).isLessThan(lowestInside + 1e-9);
            assertThat(region).hasSizeBetween(1, 3);
        }
    }

    @Test
    void theMedianInAFlatGapIsWhereTheTwoTailsBalance() {
        // Equal Normal scores: (x + 200) / 1 = (200 - x) / 0.25.
        assertThat(mix(0.5, Normal.of(-200, 1), Normal.of(200, 0.25)).median()).isCloseTo(120, within(1e-9));
    }

    @Test
    void aWeightThatUnderflowsStillDecidesAFarTailAndAnInfiniteMoment() {
        double[] logWeights = {0, -5000};
        var law = ContinuousMixture.of(logWeights, List.of(Normal.of(0, 1), Normal.of(1000, 1)));
        assertThat(law.logSurvivalProbability(1000)).isCloseTo(-5000 - Math.log(2), within(1e-10));
        assertThat(law.highestDensityRegion(0.95)).hasSize(1);
        assertThat(ContinuousMixture.of(logWeights, List.of(Normal.of(0, 1), Pareto.ofShapeMinimum(1.5, 1)))
                        .standardDeviation())
                .isInfinite();
    }

    @Test
    void theModeIsTheHighestPeakIfThereIsOnlyOne() {
        assertThat(mix(0.7, Normal.of(-20, 1), Normal.of(20, 0.2)).mode().orElseThrow())
                .isCloseTo(20, within(1e-10));
        assertThat(mix(0.8, Beta.of(11, 32), Beta.of(1, 1)).mode().orElseThrow())
                .isCloseTo(10.0 / 41, within(1e-10));
        assertThat(mix(0.1, Pareto.ofShapeMinimum(3, 1), Pareto.ofShapeMinimum(5, 4))
                        .mode())
                .hasValue(4);
        assertThat(mix(0.5, Normal.of(-20, 1), Normal.of(20, 1)).mode()).isEmpty();
        assertThat(mix(0.5, Beta.of(2, 1), Beta.of(1, 2)).mode()).isEmpty();
    }

    /** Each half is within 5 standard errors, so a false alarm has a probability of about 1e-6. */
    @Test
    void drawsComeFromTheComponentsInRandomOrder() {
        var law = mix(0.7, Normal.of(-20, 1), Normal.of(20, 0.2));
        assertThat(law.getMean()).isCloseTo(-8, within(1e-13));
        assertThat(law.getVariance()).isCloseTo(0.7 + 0.3 * 0.04 + 0.21 * 1600, within(1e-11));
        double[] draws = new double[20_000];
        law.fill(RandomSource.XO_SHI_RO_256_PP.create(1L), draws, draws.length);
        for (int from : new int[] {0, 10_000}) {
            assertThat(Arrays.stream(draws, from, from + 10_000).average().orElseThrow())
                    .isCloseTo(-8, within(5 * law.standardDeviation() / 100));
        }
    }

    @Test
    void aMixtureOfCountsAddsUpItsComponents() {
        Discrete few = BetaBinomialLaw.of(40, 2, 30);
        Discrete many = BetaBinomialLaw.of(40, 30, 2);
        Discrete law = Discrete.mixture(new double[] {Math.log(3), 0}, List.of(few, many));
        double below = 0;
        double squares = 0;
        for (int k = 0; k <= 40; k++) {
            double mass = 0.75 * few.probability(k) + 0.25 * many.probability(k);
            assertThat(law.probability(k)).isCloseTo(mass, withinPercentage(1e-10));
            assertThat(law.quantile(below + mass / 2)).isEqualTo(k);
            below += mass;
            squares += mass * (k - 11.25) * (k - 11.25);
            assertThat(law.cumulativeProbability(k)).isCloseTo(below, within(1e-13));
        }
        assertThat(law.getVariance()).isCloseTo(squares, withinPercentage(1e-10));
    }

    @Test
    void weightsMustMatchTheComponents() {
        assertThatThrownBy(() -> ContinuousMixture.of(new double[2], List.of(Normal.of(0, 1))))
                .hasMessageContaining("one for each component");
    }
}
