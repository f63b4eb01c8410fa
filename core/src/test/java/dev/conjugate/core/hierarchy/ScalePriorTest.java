package dev.conjugate.core.hierarchy;

import static dev.conjugate.core.Digits.assertClose;
import static dev.conjugate.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.core.distribution.Continuous;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.ExponentialDistribution;
import org.apache.commons.statistics.distribution.FoldedNormalDistribution;
import org.apache.commons.statistics.distribution.LogNormalDistribution;
import org.apache.commons.statistics.distribution.TDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScalePriorTest {
    static Stream<Arguments> priors() {
        return Stream.of(
                Arguments.of(ScalePrior.halfNormal(3), FoldedNormalDistribution.of(0, 3)),
                Arguments.of(ScalePrior.exponential(1e-9), ExponentialDistribution.of(1e9)),
                Arguments.of(ScalePrior.logNormal(2, 1e-4), LogNormalDistribution.of(2, 1e-4)),
                Arguments.of(ScalePrior.logNormal(-3, 6), LogNormalDistribution.of(-3, 6)));
    }

    /** With no data, the table must give back the prior. */
    @ParameterizedTest
    @MethodSource("priors")
    void aTabulatedPriorIsItsOwnLaw(ScalePrior prior, ContinuousDistribution law) throws Exception {
        Continuous tau = new HierarchicalNormal(0, 1, prior).tau();
        assertClose(tau.getMean(), law.getMean(), 1e-10);
        assertClose(tau.getVariance(), law.getVariance(), 1e-9);
        for (double p : new double[] {1e-30, 1e-6, 0.4}) {
            double high = law.inverseSurvivalProbability(p);
            assertClose(tau.survivalProbability(high), p, 1e-8);
            assertClose(tau.inverseSurvivalProbability(p), high, 1e-9);
            assertClose(law.cumulativeProbability(tau.inverseCumulativeProbability(p)), p, 1e-8);
            assertClose(prior.logDensity(high), law.logDensity(high), 1e-10);
        }
        assertThat(Copies.byJson(prior)).isEqualTo(prior);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.01, 1, 2, 2.001, 1e6})
    void powerTailsKeepTheirProbabilityAndMoments(double df) {
        Continuous tau = new HierarchicalNormal(0, 1, ScalePrior.halfT(df, 2)).tau();
        for (double x : new double[] {0.1, 9, df < 3 ? 1e140 : 1}) {
            assertClose(tau.survivalProbability(x), 2 * TDistribution.of(df).survivalProbability(x / 2), 1e-8);
        }
        assertThat(Double.isFinite(tau.getMean())).isEqualTo(df > 1);
        double square = tau.getVariance() + tau.getMean() * tau.getMean();
        assertClose(square, df > 2 ? 4 * df / (df - 2) : Double.POSITIVE_INFINITY, 1e-9);
    }

    @Test
    void impossiblePriorsAreRefused() {
        assertRefused(() -> ScalePrior.halfT(0, 1), "df must be positive");
        assertRefused(() -> ScalePrior.restore(Map.of("family", "uniform")), "family must be one of");
        assertRefused(() -> ScalePrior.restore(Map.of("family", "flat", "scale", 1)), "scale does not belong");
    }
}
