package dev.conjugate.core.distribution;

import static dev.conjugate.core.Digits.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.conjugate.core.Effort;
import java.util.List;
import org.apache.commons.numbers.gamma.LogGamma;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiscreteTest {
    @Test
    void logTailPastUnderflow() {
        assertThat(NegativeBinomial.of(200, 0.01).logCumulativeProbability(5))
                .isCloseTo(-899.3056207745842, within(1e-11));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "BetaBinomialLaw 4500 0.4 2.5",
                "BetaBinomialLaw 1 9 15",
                "NegativeBinomial 0.7 1 30",
                "BetaNegativeBinomialLaw 2.5 14 30"
            })
    void massesAddUpToTheTailsAndMoments(String text) {
        Discrete law = Laws.discrete(text);
        double total = 0;
        double mean = 0;
        double variance = 0;
        for (int k = 0; k <= 4500; k++) {
            double mass = law.probability(k);
            total += mass;
            mean += k * mass;
            variance += (k - law.getMean()) * (k - law.getMean()) * mass;
            if (k % 50 == 0) {
                assertThat(law.cumulativeProbability(k)).isCloseTo(total, within(1e-12));
                assertThat(law.survivalProbability(k)).isCloseTo(1 - total, within(1e-12));
            }
        }
        assertThat(law.getMean()).isCloseTo(mean, withinPercentage(1e-9));
        assertThat(law.getVariance()).isCloseTo(variance, withinPercentage(1e-9));
        assertThat(law.standardDeviation()).isCloseTo(Math.sqrt(variance), withinPercentage(1e-9));
    }

    @Test
    void quantileIsTheFirstCountThatReachesTheLevel() {
        UniformRandomProvider rng = Laws.seeded();
        for (int i = 0; i < Effort.of(600); i++) {
            double a = Laws.shape(rng);
            double b = Laws.shape(rng);
            double size = Laws.between(rng, 1, 1e13);
            Discrete law = switch (i % 3) {
                case 0 -> BetaBinomialLaw.of((long) size, a, b);
                case 1 -> NegativeBinomial.ofOdds(a, a, size);
                default -> BetaNegativeBinomialLaw.of(size, a, b);
            };
            double level = 1 - Laws.between(rng, 1e-13, 0.9);
            double tail = (1 - level) / 2;
            Interval interval = law.interval(level);
            if (interval.upper() < 1e15) {
                long lower = (long) interval.lower();
                long upper = (long) interval.upper();
                assertThat(tail)
                        .as("%s at %s", law, level)
                        .isBetween(
                                law.cumulativeProbability(lower - 1) * (1 - 1e-11),
                                law.cumulativeProbability(lower) * (1 + 1e-11))
                        .isBetween(
                                law.survivalProbability(upper) * (1 - 1e-11),
                                law.survivalProbability(upper - 1) * (1 + 1e-11));
            }
        }
    }

    /** A flat prior makes every count equally likely, so the cdf meets round levels exactly. */
    @ParameterizedTest
    @ValueSource(longs = {40, 200, 1000, 4000, 1_000_000, 1_000_000_000_000L})
    void anExactTieCountsAsReached(long counts) {
        Discrete law = BetaBinomialLaw.of(counts - 1, 1, 1);
        long tail = counts / 40;
        assertThat(law.interval(0.95)).isEqualTo(new Interval((double) (tail - 1), (double) (counts - tail - 1)));
        assertThat(law.quantile(0.5)).isEqualTo(counts / 2 - 1);
        assertThat(law.quantile(0)).isZero();
        assertThat(law.quantile(1)).isEqualTo(counts - 1);
    }

    /** With r = 1 and beta = 1, P(K > k) tends to Gamma(alpha + 1) k^-alpha. */
    @Test
    void heavyTailOutrunsLong() {
        Discrete law = BetaNegativeBinomialLaw.of(1, 0.05, 1);
        double expected = Math.exp((LogGamma.value(1.05) - Math.log(0.025)) / 0.05);
        assertThat(law.interval(0.95).upper()).isCloseTo(expected, withinPercentage(1e-7));
        assertThatThrownBy(() -> law.quantile(0.975)).isInstanceOf(ArithmeticException.class);
        assertThat(law.getMean()).isInfinite();
        assertThat(law.getVariance()).isInfinite();
        assertThat(BetaNegativeBinomialLaw.of(1, 0.001, 1).interval(0.95).upper())
                .isInfinite();
    }

    @Test
    void certainCounts() {
        for (Discrete law : List.of(BetaBinomialLaw.of(0, 2, 3), NegativeBinomial.of(3, 1))) {
            assertThat(law.probability(0)).isOne();
            assertThat(law.probability(1)).isZero();
            assertThat(law.probability(-1)).isZero();
            assertThat(law.survivalProbability(-1)).isOne();
            assertThat(law.interval(0.9)).isEqualTo(new Interval(0, 0));
        }
    }

    @Test
    void aLawShowsItsParameters() {
        assertThat(BetaBinomialLaw.of(7, 2, 3).trials()).isEqualTo(7);
        assertThat(BetaNegativeBinomialLaw.of(7, 2, 3).r()).isEqualTo(7);
        assertThat(NegativeBinomial.of(7, 0.25).r()).isEqualTo(7);
        assertThat(NegativeBinomial.of(7, 0.25).getMean()).isEqualTo(21);
        assertThat(List.of(
                        BetaBinomialLaw.of(7, 2, 3),
                        BetaNegativeBinomialLaw.of(7, 2, 3),
                        NegativeBinomial.ofOdds(7, 2, 3)))
                .hasToString("[BetaBinomialLaw(7, 2, 3), BetaNegativeBinomialLaw(7, 2, 3), NegativeBinomial(7, 2, 3)]");
    }

    @Test
    void theMassRatioIsThatOfNeighbours() {
        for (BetaMixture law : List.of(BetaBinomialLaw.of(7, 2, 3), BetaNegativeBinomialLaw.of(7, 2, 3))) {
            assertClose(law.massRatio(4), law.probability(5) / law.probability(4), 1e-13);
        }
    }

    @Test
    void aCertainCountHasNoTail() {
        assertThat(NegativeBinomial.of(3, 1).cumulativeProbability(0)).isOne();
        assertThat(BetaBinomialLaw.of(0, 2, 3).survivalProbability(0)).isZero();
    }
}
