package dev.conjugate.core.decision;

import static dev.conjugate.core.Digits.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.distribution.Laws;
import dev.conjugate.core.distribution.StudentT;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Groups far apart, and groups of which next to nothing is known, against closed forms. */
class ExtremeGroupsTest {

    /** The difference of two Cauchy variables is Cauchy, with the sum of their scales. */
    @ParameterizedTest
    @CsvSource({"1e-4, 1e12, 1", "1, 1e12, 1e-4", "1e-3, 1e8, 1", "1e-9, 3, 1e-9", "1e-60, 1e90, 1e20", "1e-12, 1, 1e3"
    })
    void twoCauchys(double scale, double distance, double otherScale) {
        StudentT behind = StudentT.of(1, 0, scale);
        StudentT ahead = StudentT.of(1, distance, otherScale);
        double upset = Math.atan((scale + otherScale) / distance) / Math.PI;
        assertClose(Ranking.of(List.of(behind, ahead), Goal.HIGHEST).probabilityBest(0), upset, 1e-10);
        assertClose(Ranking.of(List.of(behind, ahead), Goal.LOWEST).probabilityBest(1), upset, 1e-10);
        Contrast lead = Contrast.difference(ahead, behind);
        assertClose(lead.cumulativeProbability(0), upset, 1e-10);
        assertClose(lead.cumulativeProbability(distance), 0.5, 1e-10);
    }

    /** So far apart, one tail alone bridges the gap. That of t(2) is scale^2 / (2 x^2), with the area scale^2 / (2 x). */
    @Test
    void everyFarGroupAddsToTheLoss() {
        Ranking ranking = Ranking.of(
                List.of(StudentT.of(2, 0, 1), StudentT.of(2, -1e13, 3), StudentT.of(2, -2e13, 2)), Goal.HIGHEST);
        assertClose(ranking.probabilityBest(1), (1 + 9) / 2e26, 1e-9);
        assertClose(ranking.probabilityBest(2), 4 / 8e26, 1e-9);
        assertClose(ranking.expectedLoss(0), (1 + 9) / 2e13 + 4 / 4e13, 1e-9);
    }

    @ParameterizedTest
    @CsvSource({
        "Gamma 1e-20 1e-300, Gamma 3e-20 1, 0.25",
        "Gamma 1e-200 1, Gamma 1 1, 6.931471805599453e-201",
        "Beta 1e-30 1, Beta 1e-9 1, 1e-21",
        "Beta 1e-100 1e-100, Beta 1e-7 1e-7, 0.5",
        "Normal 1e300 1e300, Normal 0 1e-300, 0.8413447460685429",
        "StudentT 1e-40 0 1, StudentT 1e-12 0 1e200, 0.5"
    })
    void vagueLaws(String first, String second, double firstIsHigher) {
        Continuous a = Laws.continuous(first);
        Continuous b = Laws.continuous(second);
        assertClose(Ranking.of(List.of(a, b), Goal.HIGHEST).probabilityBest(0), firstIsHigher, 1e-9);
        assertClose(Ranking.of(List.of(a, b), Goal.LOWEST).probabilityBest(1), firstIsHigher, 1e-9);
        assertThat(Contrast.difference(a, b).survivalProbability(0))
                .isCloseTo(firstIsHigher, within(1e-9 * firstIsHigher + 1e-50));
    }

    /** The second is 0 as a double, so the difference is the first. */
    @Test
    void aDifferenceWithALawThatUnderflows() {
        assertClose(Contrast.difference(Beta.of(2, 1), Beta.of(1e-30, 1)).cumulativeProbability(0.5), 0.25, 1e-9);
        assertClose(
                Contrast.difference(Gamma.ofShapeRate(1, 1), Gamma.ofShapeRate(1e-30, 1))
                        .survivalProbability(2),
                Math.exp(-2),
                1e-9);
    }

    @ParameterizedTest
    @CsvSource({
        "Gamma 1e-320 1, Gamma 2e-320 1",
        "StudentT 1e-315 0 1, StudentT 1e-310 1 1",
        "Normal 1e308 1, Normal -1e308 1"
    })
    void lawsBeyondDoublesAreRefused(String first, String second) {
        List<Continuous> laws = List.of(Laws.continuous(first), Laws.continuous(second));
        assertThatExceptionOfType(ArithmeticException.class)
                .isThrownBy(() -> Ranking.of(laws, Goal.HIGHEST))
                .withMessageContaining("a double cannot");
        assertThatExceptionOfType(ArithmeticException.class)
                .isThrownBy(() -> Contrast.difference(laws.get(0), laws.get(1)))
                .withMessageContaining("a double cannot");
    }
}
