package dev.conjugate.core.distribution;

import static dev.conjugate.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PriorFitTest {
    @Test
    void fromMeanAndSd() {
        assertThat(Beta.ofMeanSd(0.25, 0.125)).isEqualTo(Beta.of(2.75, 8.25));
        assertThat(Gamma.ofMeanSd(6, 2)).isEqualTo(Gamma.ofShapeRate(9, 1.5));
        assertThat(Normal.ofMeanSd(6, 2)).isEqualTo(Normal.of(6, 2));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Beta.ofMeanSd(0.5, 0.5))
                .withMessage("sd must be below sqrt(mean (1 - mean)) (0.5), but was 0.5");
    }

    @ParameterizedTest
    @CsvSource({"9, 15", "0.3, 0.4", "0.02, 50", "3, 1e12", "3e9, 7e9", "400, 0.6"})
    void twoQuantilesGiveBackTheLaw(double a, double b) {
        for (double[] p : new double[][] {{0.05, 0.95}, {0.5, 0.1}, {0.9, 0.99}}) {
            Tails beta = Beta.of(a, b).tails();
            Beta fitted = Beta.ofQuantiles(p[0], beta.quantileBelow(p[0]), p[1], beta.quantileBelow(p[1]));
            assertThat(new double[] {fitted.alpha() / a, fitted.beta() / b})
                    .containsExactly(new double[] {1, 1}, within(1e-8));

            Tails gamma = Gamma.ofShapeRate(a, b).tails();
            Gamma found = Gamma.ofQuantiles(p[0], gamma.quantileBelow(p[0]), p[1], gamma.quantileBelow(p[1]));
            assertThat(new double[] {found.shape() / a, found.rate() / b})
                    .containsExactly(new double[] {1, 1}, within(1e-8));
        }
    }

    @Test
    void normalFromQuantiles() {
        Normal law = Normal.ofQuantiles(0.975, 10 + 2 * 1.959963984540054, 0.16, 10 - 2 * 0.994457883209753);
        assertThat(new double[] {law.getMean(), law.standardDeviation()})
                .containsExactly(new double[] {10, 2}, within(1e-13));
    }

    @Test
    void refusesQuantilesThatNoLawHas() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Gamma.ofQuantiles(0.62, 1e-10, 0.621, 0.7))
                .withMessageStartingWith("no Gamma with parameters in range");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Gamma.ofQuantiles(0.1, 5, 0.9, 2))
                .withMessage("x2 must be above x1 (5) since p2 is above p1, but was 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Normal.ofQuantiles(0.1, 1, 0.1, 2))
                .withMessageStartingWith("p2 must be different");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Beta.ofQuantiles(0.1, 0.5, 0.9, 1))
                .withMessage("x2 must be above 0 and below 1, but was 1");
    }

    @Test
    void twoLevelsCannotShareAValue() {
        assertRefused(() -> Normal.ofQuantiles(0.9, 2, 0.1, 2), "x2 must be below x1 (2) since p2 is below p1");
    }

    @Test
    void aFitIsConfirmedRelativeToTheQuantiles() {
        var pair = QuantilePair.of(0.5, 1e-9, 0.75, 3e-9);
        assertThat(pair.confirm(Lomax.ofShapeScale(1, 1e-9))).isEqualTo(Lomax.ofShapeScale(1, 1e-9));
        assertRefused(() -> pair.confirm(Lomax.ofShapeScale(1, 1.001e-9)), "no Lomax with parameters in range");
    }
}
