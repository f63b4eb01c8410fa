package dev.conjugate.core.math;

import static dev.conjugate.core.Digits.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.apache.commons.numbers.gamma.LogGamma;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SaddlePointTest {
    @ParameterizedTest
    @ValueSource(doubles = {0.001, 0.5, 9.99, 10, 25})
    void stirlingRemainderCompletesTheLogGamma(double x) {
        double stirling = (x - 0.5) * Math.log(x) - x + 0.5 * Math.log(2 * Math.PI);
        assertThat(stirling + SaddlePoint.stirlingRemainder(x)).isCloseTo(LogGamma.value(x), within(3e-14));
    }

    @Test
    void devianceKeepsItsDigitsNearTheMean() {
        // gap^2 / (2 x) - gap^3 / (3 x^2), and the next term is below 1e-17.
        assertThat(SaddlePoint.deviance(1e15, 1e15 + 1e7)).isCloseTo(0.05 - 1e-9 / 3, within(1e-16));
        assertThat(SaddlePoint.deviance(6, 2)).isCloseTo(6 * Math.log(3) - 4, within(1e-14));
        assertThat(SaddlePoint.deviance(0, 2)).isEqualTo(2);
    }

    /** From mpmath. */
    @ParameterizedTest
    @CsvSource({
        "1e-300, 344.46882541590218",
        "0.3, 0.236064900748215588",
        "1, 0.0810614667953272582",
        "1.7, 0.0484998681136569195",
        "4.2, 0.0198043601854233654",
        "9.99, 0.00833889679773433009"
    })
    void theRemainderHasEveryDigitBelowTheSeries(double x, double remainder) {
        assertClose(SaddlePoint.stirlingRemainder(x), remainder, 2e-15);
    }

    /** From mpmath. */
    @Test
    void theSeriesHasEveryDigitWhereItTakesOver() {
        assertClose(SaddlePoint.stirlingRemainder(10), 0.00833056343336287, 6e-15);
    }
}
