package dev.conjugate.core.math;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CollinearityTest {
    /** Column 2 is 3 times column 1, which has the given mean and a spread of 10, plus a residual. */
    private static boolean isExposed(double rows, double mean, double residual) {
        double[][] root =
                Triangular.uncentre(new double[][] {{10, 30}, {0, residual}}, new double[] {mean, 3 * mean}, rows);
        Collinearity.expose(root, j -> true);
        return root[2][2] == 0;
    }

    /** The limit is the rounding of both terms: 1e-14 of their size, and from 1e-13 to 1e-10 of their spread. */
    @ParameterizedTest
    @CsvSource({"4, 0, 6e-12", "1e6, 0, 6.06e-10", "1e12, 0, 6e-9", "4, 1e6, 1.2e-7"})
    void aResidualIsRoundingUpToALimit(double rows, double mean, double limit) {
        assertThat(isExposed(rows, mean, 0.99 * limit)).isTrue();
        assertThat(isExposed(rows, mean, 1.01 * limit)).isFalse();
    }
}
