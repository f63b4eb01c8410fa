package dev.conjugate.core.distribution;

import static dev.conjugate.core.Digits.assertClose;
import static dev.conjugate.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class DirichletTest {
    @Test
    void densityIsTheTextbookOne() {
        // Gamma(6) / (Gamma(1) Gamma(2) Gamma(3)) = 60.
        Dirichlet law = Dirichlet.of(1, 2, 3);
        assertThat(law.density(0.2, 0.3, 0.5)).isCloseTo(60 * 0.3 * 0.25, within(1e-13));
        assertThat(law.density(0, 0.5, 0.5)).isCloseTo(60 * 0.5 * 0.25, within(1e-13));
        assertThat(law.density(0.2, 0.3, 0.6)).isZero();
        assertThat(law.density(-0.1, 0.6, 0.5)).isZero();
        assertThatIllegalArgumentException().isThrownBy(() -> law.density(0.5, 0.5));
    }

    @Test
    void densityKeepsItsDigitsAtHugeConcentrations() {
        double x = 0.25 + 0x1p-22;
        assertThat(Dirichlet.of(1e12, 3e12).logDensity(x, 1 - x))
                .isCloseTo(Beta.of(1e12, 3e12).logDensity(x), within(1e-11));
    }

    @Test
    void marginalKeepsSmallConcentrationsBesideAHugeOne() {
        assertThat(Dirichlet.of(0.001, 1e15, 0.002).marginal(1)).isEqualTo(Beta.of(1e15, 0.003));
    }

    @Test
    void countsFollowPolyasUrn() {
        DirichletMultinomialLaw law = DirichletMultinomialLaw.of(3, 1, 2, 3);
        assertThat(law.probability(1, 0, 2)).isCloseTo(3 * (1 / 6.0) * (3 / 7.0) * (4 / 8.0), within(1e-14));
        assertThat(law.probability(1, 1, 1)).isCloseTo(6 * (1 / 6.0) * (2 / 7.0) * (3 / 8.0), within(1e-14));
        assertThat(law.probability(1, 1, 2)).isZero();
        assertThat(law.probability(4, -1, 0)).isZero();
        assertThat(law.marginal(1)).isEqualTo(BetaBinomialLaw.of(3, 2, 4));
    }

    @Test
    void drawsNeedAColumnForEachCategory() {
        assertRefused(
                () -> Dirichlet.of(1, 2).fill(Laws.seeded(), new double[3][1], 1),
                "the number of columns must be that of the categories (2), but was 3");
    }

    @Test
    void countsNeedAPlaceForEachCategory() {
        DirichletMultinomialLaw law = DirichletMultinomialLaw.of(2, 1, 1);
        assertClose(law.probability(2, 0), 1 / 3.0, 1e-14);
        assertRefused(() -> law.probability(2), "the number of counts");
        assertRefused(() -> DirichletMultinomialLaw.of(-1, 1, 1), "trials must be at least 0");
    }
}
