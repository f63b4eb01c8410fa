package dev.conjugate.sampling.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.junit.jupiter.api.Test;

class BlockMathTest {
    private final UniformRandomProvider rng = new SplitMix64(1L);

    @Test
    void expIsWithinTwoUlpsOfStrictMath() {
        for (double range : new double[] {1e-9, 1, 177, 178, 709}) {
            double[] x = rng.doubles(20_000, -range, range).toArray();
            double[] out = new double[x.length];
            BlockMath.exp(x, out, new double[x.length], x.length);
            assertClose(out, x, StrictMath::exp);
        }
    }

    @Test
    void expUnderflowsSaturatesAndKeepsNaN() {
        double[] x = {Double.NEGATIVE_INFINITY, -1e9, -745, 710, Double.NaN};
        double[] out = new double[x.length];
        BlockMath.exp(x, out, new double[x.length], x.length);
        assertThat(out).containsExactly(0, 0, Double.MIN_VALUE, Double.MAX_VALUE, Double.NaN);
    }

    @Test
    void log1pIsWithinTwoUlpsOfStrictMath() {
        for (double range : new double[] {1e-200, 1e-6, 1}) {
            double[] x = rng.doubles(20_000, 0, range).toArray();
            double[] out = new double[x.length];
            BlockMath.log1pOfFraction(x, out, new double[x.length], x.length);
            assertClose(out, x, StrictMath::log1p);
        }
    }

    private static void assertClose(double[] actual, double[] x, DoubleUnaryOperator function) {
        double worst = IntStream.range(0, x.length)
                .mapToDouble(i -> Math.abs(actual[i] - function.applyAsDouble(x[i])) / Math.ulp(actual[i]))
                .max()
                .orElseThrow();
        assertThat(worst).isLessThanOrEqualTo(2);
    }
}
