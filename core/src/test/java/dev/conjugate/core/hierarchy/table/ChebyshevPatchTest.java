package dev.conjugate.core.hierarchy.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChebyshevPatchTest {
    @ParameterizedTest
    @ValueSource(doubles = {1e-4, 1e-8, 1e-12})
    void manyPointsAtOnceAreWithinTheTolerance(double tolerance) {
        ChebyshevPatch patch = ChebyshevPatch.fit(
                (i, j) -> smooth(ChebyshevPatch.line(i), ChebyshevPatch.line(j)),
                tolerance,
                new ChebyshevPatch.Limits(32, 32, Integer.MAX_VALUE));
        var random = new Random(1);
        double[] xs = random.doubles(101, -1, 1).toArray();
        double[] ys = random.doubles(101, -1, 1).toArray();
        double[] values = patch.at(xs, ys);
        for (int i = 0; i < xs.length; i++) {
            assertThat(values[i]).isCloseTo(smooth(xs[i], ys[i]), within(tolerance));
        }
    }

    private static double smooth(double x, double y) {
        return Math.exp(x) * Math.sin(2 * y + x);
    }
}
