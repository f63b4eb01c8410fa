package dev.conjugate.core.joint;

import static dev.conjugate.core.Digits.assertClose;
import static dev.conjugate.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.conjugate.core.distribution.Laws;
import org.junit.jupiter.api.Test;

class JointLawsTest {
    private static final double[][] SCALE = {{4, 2}, {2, 10}};
    private static final double[][] ROOT = {{2, 1}, {0, 3}};

    /** The variance of entry ij is ((n + 1) s_ij^2 + (n - 1) s_ii s_jj) / (n (n - 1)^2 (n - 3)), for n = df - d. */
    @Test
    void theInverseWishartHasItsTextbookMoments() {
        InverseWishart law = InverseWishart.ofRoot(7, ROOT);
        assertClose(law.mean(0, 1), 0.5, 1e-15);
        assertClose(law.standardDeviation(0, 1), Math.sqrt((6 * 4 + 4 * 40) / (5 * 16 * 2.0)), 1e-15);
        assertThat(InverseWishart.ofRoot(3, ROOT).mean(1, 1)).isEqualTo(Double.POSITIVE_INFINITY);
    }

    /** At (3, 1) the offset (2, -1) has the quadratic form 13 / 9, and the scale has the determinant 36. */
    @Test
    void theMultivariateTHasItsTextbookDensity() {
        MultivariateT law = MultivariateT.of(5, new double[] {1, 2}, SCALE);
        assertClose(law.logDensity(3, 1), -Math.log(2 * Math.PI * 6) - 3.5 * Math.log(1 + 13 / 45.0), 1e-14);
        assertThat(law.df()).isEqualTo(5);
        assertThat(law.location()).containsExactly(1, 2);
        assertThat(law).hasToString("MultivariateT[df=5.0, location=[1.0, 2.0], scale=[[4.0, 2.0], [2.0, 10.0]]]");
    }

    /** The quadratic form over d is F(d, df). The bound of Dvoretzky, Kiefer and Wolfowitz gives a false-alarm rate of 3e-9. */
    @Test
    void multivariateTDrawsShareOneScale() {
        int count = 40_000;
        double[][] x = new double[2][count];
        MultivariateT.ofRoot(2, new double[] {1, 2}, ROOT).fill(Laws.seeded(), x, count);
        int inside = 0;
        for (int i = 0; i < count; i++) {
            double u = x[0][i] - 1;
            double v = x[1][i] - 2;
            inside += (10 * u * u - 4 * u * v + 4 * v * v) / 36 < 2 ? 1 : 0;
        }
        assertThat((double) inside / count).isCloseTo(0.5, within(0.016));
    }

    @Test
    void theNormalWishartShowsItsParameters() {
        assertThat(new NormalWishart(new double[] {1, 2}, 3, Wishart.of(4, SCALE)))
                .hasToString(
                        "NormalWishart[mean=[1.0, 2.0], kappa=3.0, precision=Wishart[df=4.0, scale=[[4.0, 2.0], [2.0, 10.0]]]]");
    }

    @Test
    void theDegreesOfFreedomMustExceedTheSizeLessOne() {
        assertRefused(
                () -> Wishart.of(1, SCALE),
                "df must be finite and above the number of variables less one (1), but was 1");
    }
}
