package dev.conjugate.core.math;

import static dev.conjugate.core.Digits.assertClose;
import static dev.conjugate.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TriangularTest {
    @Test
    void symmetryIsJudgedRelativeToTheDiagonal() {
        assertThat(Triangular.of("m", new double[][] {{1e10, 1}, {5, 1e10}}, 2)[0][0])
                .isEqualTo(1e5);
        assertRefused(
                () -> Triangular.of("m", new double[][] {{1e-20, 1e-21}, {2e-21, 1e-20}}, 2),
                "m must be symmetric, but had 2.0E-21 and 1.0E-21 in rows 2 and 1");
    }

    @Test
    void aSingularMatrixOrRootIsRefused() {
        assertRefused(() -> Triangular.of("m", new double[][] {{0}}, 1), "m must be positive definite");
        assertRefused(() -> Triangular.of("m", new double[0][], 0), "m must have some rows");
        assertRefused(() -> Triangular.checkedFullRank(new double[][] {{0}}), "root must have a positive diagonal");
        assertRefused(() -> Triangular.checkedCopy("r", new double[][] {{1}}, 2), "r must have 2 rows, but had 1");
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-200, 1, 1e200})
    void aRowIsAbsorbedInAnyUnit(double unit) {
        double[][] root = {{3 * unit, 0}, {0, 0}};
        Triangular.absorb(root, new double[] {4 * unit, 5 * unit});
        assertClose(root[0], new double[] {5 * unit, 4 * unit}, 1e-15);
        assertClose(root[1], new double[] {0, 3 * unit}, 1e-15);
    }
}
