package dev.conjugate.cli.report.plot;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DigitsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.123456        | 1     | 0.123
            1000000000.1234 | 0.1   | 1,000,000,000.123
            -1234.5         | 1e6   | −1,230
            1.23456e-20     | 1     | 1.23e−20
            4.567e30        | 1e30  | 4.57e30
            0               | 0     | 0
            Infinity        | 1     | ∞
            NaN             | 1     | undefined
            """)
    void showsTheDigitsThatTheScaleCallsFor(double value, double scale, String expected) {
        assertThat(Digits.of(value, scale)).isEqualTo(expected);
    }

    @Test
    void neverRoundsToCertainty() {
        assertThat(Digits.percent(0.95)).isEqualTo("95%");
        assertThat(Digits.percent(0.999999)).isEqualTo("99.9999%");
        assertThat(Digits.chance(0.99999)).isEqualTo("over 99.9%");
    }
}
