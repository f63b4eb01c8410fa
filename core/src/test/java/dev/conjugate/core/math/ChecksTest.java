package dev.conjugate.core.math;

import static dev.conjugate.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ChecksTest {
    @Test
    void eachReturnsWhatItAccepts() {
        assertThat(new double[] {
                    Checks.finite("x", -2),
                    Checks.positive("x", 0.5),
                    Checks.nonNegative("x", 0.0),
                    Checks.nonNegative("x", 3.0),
                    Checks.probability("x", 0),
                    Checks.probability("x", 1),
                    Checks.fraction("x", 0.25)
                })
                .containsExactly(-2, 0.5, 0, 3, 0, 1, 0.25);
        assertThat(new long[] {Checks.positive("n", 1L), Checks.nonNegative("n", 0L), Checks.nonNegative("n", 4L)})
                .containsExactly(1, 0, 4);
    }

    @Test
    void eachNamesWhatItRefuses() {
        assertRefused(() -> Checks.positive("n", 0L), "n must be positive, but was 0");
        assertRefused(() -> Checks.fraction("p", 0), "p must be above 0 and below 1, but was 0");
        assertRefused(() -> Checks.probability("p", -0.5), "p must be between 0 and 1, but was -0.5");
        assertThat(Checks.show(1e15)).isEqualTo("1.0E15");
    }
}
