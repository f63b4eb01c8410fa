package dev.conjugate.core.math;

import static dev.conjugate.core.Digits.assertClose;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class KernelTest {
    @Test
    void theDropIsTheKernelAtThePooledRateLessItsPeak() {
        assertClose(Kernel.drop(3, 2, 10, 4), 3 * Math.log(2.5) - 5 - (3 * Math.log(1.5) - 3), 1e-14);
        assertClose(Kernel.drop(0, 2, 10, 4), -5, 1e-15);
        assertClose(Kernel.drop(3, 0, 10, 4), 3 * Math.log(2.5), 1e-15);
        assertThat(Kernel.drop(3, 0, 10, 0)).isZero();
        assertThat(Kernel.drop(0, 0, 0, 4)).isZero();
    }

    @Test
    void theShareOfTheExposureMayUnderflow() {
        assertClose(Kernel.drop(3, 1e-200, 6, 1e200), 3 * (1 + Math.log(2) - 400 * Math.log(10)), 1e-15);
        assertClose(Kernel.drop(1e-300, 1e-200, 1e300, 1e110), -1e-10, 1e-12);
    }

    @Test
    void aShareThatIsAllButOneKeepsItsDigits() {
        assertClose(Kernel.timesLogShare(999_999_999_999_999L, 1_000_000_000_000_000L), -1, 1e-14);
        assertClose(Kernel.timesLogShare(1, 1_000_000_000_000_000L), -15 * Math.log(10), 1e-15);
        assertThat(Kernel.timesLogShare(0, 0)).isZero();
    }
}
