package dev.conjugate.core.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.conjugate.core.Digits;
import dev.conjugate.core.summary.Moments;
import java.util.Arrays;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;

/** Normal-Gamma as a distribution, and above all the things about it that are easily confused. */
class NormalGammaTest {
    private final NormalGamma law = new NormalGamma(1, 4, 3, 5);

    @Test
    void theJointDensityIsNormalTimesGamma() {
        double expected = Textbook.normal(1, 1 / (4 * 0.7), 0.2) + Textbook.gamma(3, 5, 0.7);
        Digits.assertClose(law.logDensity(0.2, 0.7), expected, 1e-13);
        Digits.assertClose(law.density(0.2, 0.7), Math.exp(expected), 1e-13);
        assertThat(law.density(1, 0)).isZero();
        assertThat(law.density(1, -2)).isZero();
    }

    @Test
    void theConditionalVarianceOfMuIsNotItsMarginalVariance() {
        double meanPrecision = law.precision().getMean();
        Digits.assertClose(meanPrecision, 3.0 / 5, 1e-15);
        Digits.assertClose(law.muGivenPrecision(meanPrecision).getVariance(), 1 / (4 * 0.6), 1e-14);
        Digits.assertClose(law.mu().getVariance(), 5.0 / (4 * (3 - 1)), 1e-14);
    }

    @Test
    void theJointModeIsNotTheMarginalMode() {
        NormalGamma.Point mode = law.jointMode().orElseThrow();
        assertThat(mode).isEqualTo(new NormalGamma.Point(1, 2.5 / 5));
        Digits.assertClose(law.precision().mode().orElseThrow(), 2.0 / 5, 1e-15);
        for (double step : new double[] {-1e-4, 1e-4}) {
            assertThat(law.logDensity(mode.mu(), mode.precision()))
                    .isGreaterThan(law.logDensity(mode.mu() + step, mode.precision()))
                    .isGreaterThan(law.logDensity(mode.mu(), mode.precision() + step));
        }
        assertThat(new NormalGamma(1, 4, 0.5, 5).jointMode()).isEmpty();
    }

    @Test
    void itConvertsToNormalInverseGammaAndBack() {
        NormalInverseGamma inverse = law.toNormalInverseGamma();
        assertThat(inverse).isEqualTo(new NormalInverseGamma(1, 4, 3, 5)).isNotEqualTo(law);
        assertThat(inverse.toNormalGamma()).isEqualTo(law);
        Digits.assertClose(inverse.logDensity(0.2, 1.7), Textbook.normalInverseGamma(inverse, 5, 0.2, 1.7), 1e-13);
        assertThat(inverse.logDensity(0.2, -1)).isEqualTo(Double.NEGATIVE_INFINITY);
        assertThat(inverse).hasToString("NormalInverseGamma[mean=1.0, kappa=4.0, shape=3.0, scale=5.0]");
        assertThat(law).hasToString("NormalGamma[mean=1.0, kappa=4.0, shape=3.0, rate=5.0]");
    }

    @Test
    void aRowOfSeveralValuesIsThoseValues() {
        Moments row = Moments.ofSample(2.5, 6, 1.3);
        NormalInverseGamma prior = law.toNormalInverseGamma();
        double identity = Textbook.sample(new double[] {2.5, 6, 1.3}, 2, 1.5)
                + prior.logDensity(2, 1.5)
                - prior.update(row).logDensity(2, 1.5);
        Digits.assertClose(prior.logEvidence(row), identity, 1e-13);
    }

    @Test
    void theMeanOfNFurtherValuesAddsTheirVarianceToThatOfMu() {
        Digits.assertClose(
                law.predictive(10).getVariance(),
                law.mu().getVariance() + law.variance().getMean() / 10,
                1e-14);
    }

    /** The bound on the cdf is that of Dvoretzky, Kiefer and Wolfowitz, for a false-alarm rate of 3e-9. */
    @Test
    void drawsOfMuOutliveAPrecisionThatUnderflows() {
        var vague = new NormalGamma(0, 1, 0.002, 1);
        double[][] columns = new double[2][40_000];
        vague.fill(RandomSource.XO_SHI_RO_256_PP.create(1L), columns, 40_000);
        double beyond = Arrays.stream(columns[0]).filter(mu -> mu > 1e250).count() / 40_000.0;
        assertThat(beyond).isCloseTo(vague.mu().survivalProbability(1e250), within(0.016));
    }
}
