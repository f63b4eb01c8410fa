package dev.conjugate.core.math;

import static dev.conjugate.core.Digits.assertClose;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RateKernelTest {
    @Test
    void theDropIsTheKernelAtThePooledRateLessItsPeak() {
        assertClose(RateKernel.drop(3, 2, 10, 4), 3 * Math.log(2.5) - 5 - (3 * Math.log(1.5) - 3), 1e-14);
        assertClose(RateKernel.drop(0, 2, 10, 4), -5, 1e-15);
        assertClose(RateKernel.drop(3, 0, 10, 4), 3 * Math.log(2.5), 1e-15);
        assertThat(RateKernel.drop(3, 0, 10, 0)).isZero();
        assertThat(RateKernel.drop(0, 0, 0, 4)).isZero();
    }

    @Test
    void theShareOfTheExposureMayUnderflow() {
        assertClose(RateKernel.drop(3, 1e-200, 6, 1e200), 3 * (1 + Math.log(2) - 400 * Math.log(10)), 1e-15);
        assertClose(RateKernel.drop(1e-300, 1e-200, 1e300, 1e110), -1e-10, 1e-12);
    }

    @Test
    void aShareThatIsAllButOneKeepsItsDigits() {
        assertClose(RateKernel.timesLogShare(999_999_999_999_999L, 1_000_000_000_000_000L), -1, 1e-14);
        assertClose(RateKernel.timesLogShare(1, 1_000_000_000_000_000L), -15 * Math.log(10), 1e-15);
        assertThat(RateKernel.timesLogShare(0, 0)).isZero();
    }
}
