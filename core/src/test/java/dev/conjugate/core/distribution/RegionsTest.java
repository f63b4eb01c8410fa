package dev.conjugate.core.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.conjugate.core.Effort;
import java.util.List;
import java.util.OptionalDouble;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegionsTest {
    @ParameterizedTest
    @CsvSource({
        "Beta 9 15, 0.36363636363636365",
        "Beta 5 1, 1",
        "Beta 1 5, 0",
        "Beta 0.5 1, 0",
        "Beta 3 0.5, 1",
        "Beta 1 1,",
        "Beta 0.5 0.2,",
        "Gamma 5.5 0.15, 30",
        "Gamma 0.5 2, 0",
        "InverseGamma 0.75 3.5, 2",
        "BetaPrime 3 4 10, 4",
        "Burr 2 1 12, 2",
        "Burr 1 1 12, 0",
        "Pareto 3 2, 2",
        "FlatPareto 3 2,",
        "StudentT 0.5 7 1, 7",
        "Normal 7 1, 7",
        "LogStudentT 4 3 2, 0"
    })
    void mode(String text, Double expected) {
        OptionalDouble mode = Laws.continuous(text).mode();
        assertThat(mode.orElse(-1)).isCloseTo(expected == null ? -1 : expected, within(1e-13));
    }

    /** A set is the region exactly when it has the right probability and nothing outside is denser than any inside. */
    @ParameterizedTest
    @CsvSource({
        "Beta 9 15, 1",
        "Beta 0.5 0.5, 2",
        "Beta 0.9 0.4, 2",
        "Beta 0.5 1, 1",
        "Beta 1 0.5, 1",
        "Beta 5 1, 1",
        "Beta 1 1, 1",
        "Beta 7 7, 1",
        "Beta 1.000001 5, 1",
        "Beta 5 1.000001, 1",
        "Beta 1.001 1.002, 1",
        "Beta 3 1e12, 1",
        "Beta 3e11 7e11, 1",
        "Gamma 0.75 2, 1",
        "Gamma 1.01 1e200, 1",
        "Gamma 1e12 3, 1",
        "InverseGamma 0.05 3, 1",
        "BetaPrime 2 0.5 3, 1",
        "Burr 1.01 4 30, 1",
        "Burr 3 0.2 30, 1",
        "Burr 0.5 4 30, 1",
        "FlatPareto 3 2, 1",
        "LogLomax 6 3 2, 1",
        "StudentT 1.5 2 3, 1",
        "Normal 2 3, 1",
        "LogStudentT 4 0 3, 1",
        "LogStudentT 4 1 0.3, 2",
        "LogStudentT 2 1 0.9,",
        "LogStudentT 6 0 1.3,",
        "LogStudentT 1e6 5 0.1, 2"
    })
    void regionIsAllThatIsDenserThanSomeHeight(String text, Integer pieces) {
        Continuous law = Laws.continuous(text);
        int points = Effort.of(2000);
        for (double level : new double[] {0.01, 0.1, 0.2, 0.5, 0.95, 0.999}) {
            List<Interval> region = law.highestDensityRegion(level);
            if (pieces != null && level == 0.5) {
                assertThat(region).hasSize(pieces);
            }
            double mass = region.stream()
                    .mapToDouble(piece -> law.probability(piece.lower(), piece.upper()))
                    .sum();
            assertThat(mass).isCloseTo(level, within(1e-9));
            double leastInside = Double.POSITIVE_INFINITY;
            double mostOutside = Double.NEGATIVE_INFINITY;
            for (int i = 1; i < points; i++) {
                double x = law.inverseCumulativeProbability((double) i / points);
                if (region.stream().anyMatch(piece -> piece.contains(x))) {
                    leastInside = Math.min(leastInside, law.logDensity(x));
                } else {
                    mostOutside = Math.max(mostOutside, law.logDensity(x));
                }
            }
            assertThat(mostOutside).as("level %s", level).isLessThanOrEqualTo(leastInside + 1e-9);
        }
    }

    @Test
    void endsHaveEqualDensityAtAnyShape() {
        UniformRandomProvider rng = Laws.seeded();
        for (int i = 0; i < Effort.of(3000); i++) {
            double a = 1.2 + Laws.shape(rng);
            Continuous law = i % 2 == 0 ? Beta.of(a, a + Laws.shape(rng)) : InverseGamma.ofShapeScale(a - 1, 1);
            double outside = Laws.between(rng, 1e-13, 0.9);
            Interval region = law.highestDensityRegion(1 - outside).get(0);
            if (region.upper() != 1) {
                double rounding =
                        100 * Math.ulp(region.upper()) / Math.min(region.width(), Math.abs(1 - region.upper()));
                assertThat(law.logDensity(region.lower()))
                        .as("%s leaving %s", law, outside)
                        .isCloseTo(law.logDensity(region.upper()), within(1e-9 + 10 * rounding));
            }
        }
    }

    /** The upper end is then the plain quantile, and the lower the point near 0 that is just as dense. */
    @Test
    void anAlmostEmptyTailStillHasItsEnd() {
        Gamma law = Gamma.ofShapeRate(1.01, 1);
        Interval region = law.highestDensityRegion(0.95).get(0);
        double upper = GammaDistribution.of(1.01, 1).inverseCumulativeProbability(0.95);
        assertThat(region.lower()).isCloseTo(upper * Math.exp(-upper / (1.01 - 1)), withinPercentage(1e-4));
    }
}
