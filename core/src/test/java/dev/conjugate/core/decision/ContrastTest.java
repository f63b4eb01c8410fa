package dev.conjugate.core.decision;

import static dev.conjugate.core.Digits.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.conjugate.core.Effort;
import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.core.distribution.Laws;
import dev.conjugate.core.distribution.Normal;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContrastTest {
    private static void assertSameLaw(Contrast contrast, Continuous law) {
        for (double level : new double[] {0.95, 1 - 1e-12}) {
            Interval expected = law.interval(level);
            Interval actual = contrast.interval(level);
            assertThat(actual.lower()).isCloseTo(expected.lower(), withinPercentage(1e-7));
            assertThat(actual.upper()).isCloseTo(expected.upper(), withinPercentage(1e-7));
        }
        assertThat(contrast.median()).isCloseTo(law.median(), withinPercentage(1e-7));
    }

    @ParameterizedTest
    @CsvSource({
        "Normal 5 3, Normal 1 4, Normal 4 5",
        "Normal 1000000000.25 3e-4, Normal 1e9 4e-4, Normal 0.25 5e-4",
        "Normal 1e9 1e-4, Normal 0 1e-9, Normal 1e9 1e-4",
        "Normal 2 1e-12, Normal 1 4, Normal 1 4",
        "StudentT 1 7 2, StudentT 1 3 0.001, StudentT 1 4 2.001",
        "Gamma 1e14 1e7, Gamma 1e14 2e7, Normal 5e6 1.118033988749895"
    })
    void differenceHasItsClosedForm(String a, String b, String difference) {
        assertSameLaw(Contrast.difference(Laws.continuous(a), Laws.continuous(b)), Laws.continuous(difference));
    }

    @ParameterizedTest
    @CsvSource({
        "Gamma 219 112, Gamma 68 56, BetaPrime 219 68 0.5",
        "Gamma 0.05 1, Gamma 0.1 8, BetaPrime 0.05 0.1 8",
        "Gamma 1e15 1, Gamma 0.5 1, BetaPrime 1e15 0.5 1",
        "Gamma 3e12 1, Gamma 1e12 1, BetaPrime 3e12 1e12 1",
        "InverseGamma 3 6, InverseGamma 5 2, BetaPrime 5 3 3",
        "Beta 2 0.5, BetaPrime 1e15 2.5 1e-15, Gamma 2 1"
    })
    void ratioHasItsClosedForm(String a, String b, String ratio) {
        assertSameLaw(Contrast.ratio(Laws.continuous(a), Laws.continuous(b)), Laws.continuous(ratio));
    }

    @Test
    void twoUniformsDifferByATriangle() {
        Contrast difference = Contrast.difference(Beta.of(1, 1), Beta.of(1, 1));
        assertThat(difference.median()).isZero();
        assertThat(difference.interval(0.99).lower()).isCloseTo(-0.9, within(1e-10));
        assertThat(difference.survivalProbability(0.5)).isCloseTo(0.125, within(1e-11));
        assertThat(difference.cumulativeProbability(-1)).isZero();
        assertThat(difference.cumulativeProbability(Double.POSITIVE_INFINITY)).isOne();
    }

    /** For Beta(a, 1) over Beta(b, 1), the cdf below 1 is r^a b / (a + b). */
    @ParameterizedTest
    @CsvSource({"0.001, 0.002", "0.5, 40", "30, 0.01", "1e9, 3e9"})
    void powerLaws(double a, double b) {
        Contrast ratio = Contrast.ratio(Beta.of(a, 1), Beta.of(b, 1));
        double r = 1 - 0.5 / (1 + a);
        assertThat(ratio.cumulativeProbability(r)).isCloseTo(Math.pow(r, a) * b / (a + b), withinPercentage(1e-7));
        assertThat(ratio.survivalProbability(2 - r))
                .isCloseTo(Math.pow(2 - r, -b) * a / (a + b), withinPercentage(1e-7));
        assertThat(ratio.cumulativeProbability(-1)).isZero();
        assertThat(Contrast.difference(Beta.of(1, a), Beta.of(1, b)).cumulativeProbability(0))
                .isCloseTo(a / (a + b), withinPercentage(1e-7));
    }

    /** Mass piled at 1 rounds away on the own scale, so the mirror image is a sharp check. */
    @Test
    void mirroredBetasHaveTheOppositeDifference() {
        Contrast atZero = Contrast.difference(Beta.of(0.01, 5), Beta.of(0.02, 1e12));
        Contrast atOne = Contrast.difference(Beta.of(1e12, 0.02), Beta.of(5, 0.01));
        assertThat(atOne.median()).isNotZero().isCloseTo(atZero.median(), withinPercentage(1e-6));
        assertThat(atOne.interval(0.9).lower()).isCloseTo(atZero.interval(0.9).lower(), withinPercentage(1e-7));
    }

    /** Swapping the two laws swaps which density is integrated against which tail, so the two sums share no node. */
    @Test
    void swappingTheLawsMirrorsTheContrast() {
        UniformRandomProvider rng = Laws.seeded();
        for (int i = 0; i < Effort.of(200); i++) {
            Continuous a = RandomLaws.next(rng, i);
            Continuous b = RandomLaws.next(rng, i);
            double x = a.inverseCumulativeProbability(rng.nextDouble(0.01, 0.99));
            double y = b.inverseCumulativeProbability(rng.nextDouble(0.01, 0.99));
            // The point itself is rounded, which shows if both laws are very narrow.
            double rounding = 100
                    * Math.ulp(Math.max(Math.abs(x), Math.abs(y)))
                    / (a.interval(0.5).width() + b.interval(0.5).width());
            if (Double.isFinite(x - y) && rounding < 1e-3) {
                assertThat(Contrast.difference(a, b).cumulativeProbability(x - y))
                        .as("%s - %s at %s", a, b, x - y)
                        .isCloseTo(Contrast.difference(b, a).survivalProbability(y - x), within(1e-10 + rounding));
            }
        }
    }

    @Test
    void refusesWhatHasNoMeaning() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Contrast.ratio(Beta.of(1, 1), Normal.of(3, 1)))
                .withMessage(
                        "a ratio needs a denominator that is positive with probability 0.999 or more, but for Normal(3, 1) that is 0.9986501");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Contrast.ratio(Beta.of(1, 1), Beta.of(1, 1)).cumulativeProbability(Double.NaN));
    }

    @Test
    void aLawIsRoughAtEachEndOfItsSupportThatIsInsideTheOthers() {
        Continuous gamma = Gamma.ofShapeRate(1, 1);
        assertThat(ShiftContrast.roughness(gamma, gamma)).isZero();
        assertThat(ShiftContrast.roughness(gamma, Normal.of(0, 1))).isEqualTo(1);
        assertThat(ShiftContrast.roughness(Beta.of(1, 1), gamma)).isEqualTo(2);
    }

    /** The coordinate of the far law is about 14, with an ulp of 2^-49, and both laws are 2e-7 wide on the log scale. */
    @Test
    void theToleranceAllowsForTheRoundingOfNarrowLawsFarApart() {
        Continuous far = Gamma.ofShapeRate(1e14, 1e5);
        Continuous near = Gamma.ofShapeRate(1e14, 1e11);
        double expected = 1e-11 + 16 * 0x1p-49 / 2e-7;
        assertClose(new ShiftContrast(far, near, true).tolerance(), expected, 1e-6);
        assertClose(new ShiftContrast(far, near, false).tolerance(), expected, 1e-6);
    }
}
