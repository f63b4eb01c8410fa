package dev.conjugate.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

/** Comparisons by relative error. */
public final class Digits {
    private Digits() {}

    public static void assertClose(double actual, double expected, double tolerance) {
        assertThat(actual).isCloseTo(expected, within(Double.isFinite(expected) ? tolerance * Math.abs(expected) : 0));
    }

    public static void assertClose(double[] actual, double[] expected, double tolerance) {
        assertThat(actual).hasSameSizeAs(expected);
        for (int i = 0; i < expected.length; i++) {
            assertClose(actual[i], expected[i], tolerance);
        }
    }

    /** A logarithm near 0 is right when its absolute error is small. */
    public static void assertLogClose(double actual, double expected, double tolerance) {
        assertThat(expected).isFinite();
        assertThat(actual).isCloseTo(expected, within(tolerance * Math.max(1, Math.abs(expected))));
    }
}
