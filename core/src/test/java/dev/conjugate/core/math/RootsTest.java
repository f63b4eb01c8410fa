package dev.conjugate.core.math;

import static dev.conjugate.core.Digits.assertClose;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RootsTest {
    private final List<Double> asked = new ArrayList<>();

    private DoubleUnaryOperator recorded(DoubleUnaryOperator function) {
        return x -> {
            asked.add(x);
            return function.applyAsDouble(x);
        };
    }

    @Test
    void stepsDoubleTowardsTheRootAndNoPointIsAskedTwice() {
        assertClose(Roots.ofIncreasing(recorded(x -> x * x * x + 1000), 1, 3, 100, 1e-15), -10, 1e-15);
        assertThat(asked).startsWith(1.0, -2.0, -5.0, -11.0).doesNotHaveDuplicates();
    }

    @Test
    void aRootOnAStepEndsTheSearch() {
        assertThat(Roots.ofIncreasing(recorded(x -> x - 2), 2, 1, 100, 1e-15)).isEqualTo(2);
        assertThat(Roots.ofIncreasing(recorded(x -> x - 4), 3, 1, 1, 1e-15)).isEqualTo(4);
        assertThat(asked).startsWith(2.0, 3.0, 4.0);
    }

    @Test
    void aRootOutOfReachIsInfinite() {
        assertThat(Roots.ofIncreasing(recorded(x -> x - 5), 0, 1, 4, 1e-15)).isEqualTo(Double.POSITIVE_INFINITY);
        assertThat(asked).containsExactly(0.0, 1.0, 2.0, 4.0);
        assertThat(Roots.ofIncreasing(x -> x + 5, 0, 1, 4, 1e-15)).isEqualTo(Double.NEGATIVE_INFINITY);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1.5, -3e-200, 7e250})
    void aRootOfAnySize(double root) {
        assertClose(Roots.anywhere(recorded(x -> Math.cbrt(x) - Math.cbrt(root))), root, 1e-14);
        assertThat(asked).hasSizeLessThan(30);
    }

    @Test
    void noRootAnywhere() {
        assertThat(Roots.anywhere(x -> -1)).isEqualTo(Double.POSITIVE_INFINITY);
        assertThat(Roots.anywhere(recorded(x -> 1))).isEqualTo(Double.NEGATIVE_INFINITY);
        assertThat(asked).hasSize(15);
    }
}
