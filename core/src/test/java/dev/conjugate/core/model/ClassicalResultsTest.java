package dev.conjugate.core.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.conjugate.core.Digits;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.core.distribution.Normal;
import dev.conjugate.core.summary.Counts;
import dev.conjugate.core.summary.Deviations;
import dev.conjugate.core.summary.Measurements;
import dev.conjugate.core.summary.Moments;
import dev.conjugate.core.summary.Tally;
import dev.conjugate.core.summary.Trials;
import java.util.List;
import org.apache.commons.statistics.distribution.TDistribution;
import org.junit.jupiter.api.Test;

/** Results as the textbooks print them. */
class ClassicalResultsTest {
    private static final double[] VALUES = {4.1, 5.3, 3.8, 6.0, 4.8};

    @Test
    void betaGainsTheSuccessesAndFailures() {
        assertThat(new BetaBinomial(2, 3).update(Trials.of(7, 20))).isEqualTo(new BetaBinomial(2 + 7, 3 + 20 - 7));
    }

    @Test
    void aNormalMeanIsWeightedByVariances() {
        double m = 1, s2 = 9, sigma2 = 4, n = 5, xbar = 4.8;
        Normal mu = new NormalNormal(m, 3).update(Measurements.of(VALUES, 2)).mu();
        Digits.assertClose(mu.getMean(), (n * s2 * xbar + sigma2 * m) / (n * s2 + sigma2), 1e-14);
        Digits.assertClose(mu.getVariance(), sigma2 * s2 / (n * s2 + sigma2), 1e-14);
    }

    @Test
    void gammaGainsTheCountsAndClosesInOnTheirMean() {
        var prior = new GammaPoisson(2, 1);
        assertThat(prior.update(Counts.of(new long[] {1, 5, 0, 6}))).isEqualTo(new GammaPoisson(2 + 4 * 3, 4 + 1));
        for (long n = 10; n <= 1e12; n *= 100) {
            var counts = new Counts.Accumulator();
            counts.add(3, 1, n);
            Gamma lambda = prior.update(counts.summary()).lambda();
            assertThat(lambda.getMean()).isCloseTo(3, within(1.01 / n));
            assertThat(lambda.getVariance()).isBetween(2.0 / n, 3.0 / n);
        }
    }

    @Test
    void theReferencePriorGivesTheTInterval() {
        double halfWidth = TDistribution.of(4).inverseCumulativeProbability(0.975) * Math.sqrt(3.18 / 4 / 5);
        Interval interval =
                NormalGamma.reference().update(Moments.of(VALUES)).mu().interval(0.95);
        Digits.assertClose(interval.lower(), 4.8 - halfWidth, 1e-12);
        Digits.assertClose(interval.upper(), 4.8 + halfWidth, 1e-12);
    }

    @Test
    void theOtherReferencePriorsHaveTheirStatedExponents() {
        assertThat(BetaBinomial.reference()).isEqualTo(new BetaBinomial(0.5, 0.5));
        assertThat(GammaPoisson.reference().update(Counts.of(3, 2))).isEqualTo(new GammaPoisson(3.5, 2));
        assertThat(BetaNegativeBinomial.reference()
                        .update(BetaNegativeBinomial.Waits.of(new long[] {4}, new long[] {2})))
                .isEqualTo(new BetaNegativeBinomial(2, 4.5));
        assertThat(GammaExponential.reference()
                        .update(GammaExponential.Lifetimes.of(new double[] {2, 3}, new boolean[] {true, false})))
                .isEqualTo(new GammaExponential(1, 5));
        assertThat(GammaWeibull.reference()
                        .update(GammaWeibull.Lifetimes.of(new double[] {2, 3}, 2, new boolean[] {true, false})))
                .isEqualTo(new GammaWeibull(1, 13));
        assertThat(GammaGamma.reference().update(GammaGamma.Amounts.of(new double[] {2, 3}, 4)))
                .isEqualTo(new GammaGamma(8, 5));
        assertThat(GammaPareto.reference().update(GammaPareto.Exceedances.of(new double[] {2, 8}, 2)))
                .isEqualTo(new GammaPareto(2, Math.log(4)));
        assertThat(InverseGammaNormal.reference().update(Deviations.of(new double[] {2, 4}, 1)))
                .isEqualTo(new InverseGammaNormal(1, 5));
        assertThat(NormalNormal.reference().update(Measurements.of(3, 2))).isEqualTo(new NormalNormal(3, 2));
        assertThat(ParetoUniform.reference().update(ParetoUniform.Largest.of(VALUES)))
                .isEqualTo(new ParetoUniform(5, 6));
        Digits.assertClose(
                LogNormal.reference().update(LogNormal.LogMoments.of(2, 8)).mean(), Math.log(4), 1e-15);
    }

    @Test
    void theReferenceDirichletTakesNewCategoriesAsIfListedFromTheStart() {
        Tally monday = Tally.of("red", "red");
        Tally tuesday = Tally.of("green", "red", "blue");
        var first = DirichletMultinomial.reference(monday.categories()).update(monday);
        assertThatThrownBy(first::marginals).hasMessageEndingWith("at least two categories");
        var both = first.including(tuesday.categories()).update(tuesday);
        assertThat(both).isEqualTo(new DirichletMultinomial(List.of("red", "green", "blue"), 3.5, 1.5, 1.5));
        assertThat(both.p("green")).isEqualTo(Beta.of(1.5, 5));
        assertThat(both.marginals()).extracting(Marginal::name).containsExactly("p[red]", "p[green]", "p[blue]");
    }

    @Test
    void eachGammaPriorIsAboutItsOwnParameter() {
        Gamma law = Gamma.ofShapeRate(2, 3);
        assertThat(List.of(
                        new GammaPoisson(2, 3).lambda(),
                        new GammaExponential(2, 3).lambda(),
                        new GammaWeibull(2, 3).lambda(),
                        new GammaGamma(2, 3).lambda(),
                        new GammaNormal(2, 3).precision(),
                        new GammaPareto(2, 3).index()))
                .containsOnly(law);
        assertThat(new GammaPoisson(2, 3).marginals()).containsExactly(Marginal.of("lambda", law));
        assertThat(new GammaNormal(2, 3).marginals()).containsExactly(Marginal.of("precision", law));
        assertThat(new GammaPareto(2, 3).marginals()).containsExactly(Marginal.of("index", law));
    }

    @Test
    void waitsAreTrialsThatEndInASuccess() {
        var waits = BetaNegativeBinomial.Waits.of(new long[] {4, 0}, new long[] {2, 1});
        assertThat(waits.trials().state()).containsEntry("successes", 3L).containsEntry("trials", 7L);
    }
}
