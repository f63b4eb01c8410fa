package dev.conjugate.core.math;

import static dev.conjugate.core.Digits.assertClose;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExceedanceTest {
    /** Beta(a, 1) exceeds Beta(b, 1) with probability a / (a + b). */
    @ParameterizedTest
    @CsvSource({"0.001, 1e15", "3, 5", "1e9, 0.5"})
    void powerLaws(double a, double b) {
        assertClose(Exceedance.log(new LogitBeta(a, 1), new LogitBeta(b, 1)), -Math.log1p(b / a), 1e-10);
    }

    /** A uniform variable exceeds a very narrow one with probability 1 less its mean, and the reverse with its mean. */
    @Test
    void aNarrowLawAgainstAWideOne() {
        var narrow = new LogitBeta(1e15, 3e15);
        assertClose(Exceedance.log(new LogitBeta(1, 1), narrow), Math.log(0.75), 1e-11);
        assertClose(Exceedance.log(narrow, new LogitBeta(1, 1)), Math.log(0.25), 1e-11);
    }

    /** The two meet at 1/2, where each density has fallen by the entropy of its counts. */
    @Test
    void aLogarithmTooLargeToHaveDecimalsIsItsLeadingTerm() {
        double fall = 1e17 * (3 * Math.log(1.5) + Math.log(0.5));
        assertClose(Exceedance.log(new LogitBeta(1e17, 3e17), new LogitBeta(3e17, 1e17)), -2 * fall, 1e-12);
    }
}
