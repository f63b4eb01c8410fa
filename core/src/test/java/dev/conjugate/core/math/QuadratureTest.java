package dev.conjugate.core.math;

import static dev.conjugate.core.Digits.assertClose;
import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.core.distribution.Laws;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

class QuadratureTest {
    private final AtomicInteger calls = new AtomicInteger();

    private double integrate(DoubleUnaryOperator function, double tolerance, double floor, double... breakpoints) {
        calls.set(0);
        return Quadrature.integrate(
                x -> {
                    calls.incrementAndGet();
                    return function.applyAsDouble(x);
                },
                breakpoints,
                tolerance,
                floor);
    }

    /** The Gauss rule is exact to degree 13, and the Kronrod rule to 22. */
    @Test
    void onePanelIsExactForPolynomials() {
        assertClose(integrate(x -> 14 * Math.pow(x, 13), 1e-13, 0, 1, 3), Math.pow(3, 14) - 1, 1e-14);
        assertThat(calls).hasValue(15);
        assertClose(integrate(x -> 23 * Math.pow(x, 22), 0, 1e30, 1, 3), Math.pow(3, 23) - 1, 1e-14);
        assertThat(calls).hasValue(15);
        assertThat(integrate(x -> 0, 0, 0, 1, 3)).isZero();
        assertThat(calls).hasValue(15);
    }

    @Test
    void theToleranceIsRelativeToTheWholeIntegral() {
        DoubleUnaryOperator cuspThenPlateau = x -> x < 1 ? Math.sqrt(x) : 1e12;
        assertClose(integrate(cuspThenPlateau, 1e-9, 0, 0, 1, 2), 1e12 + 2 / 3.0, 1e-15);
        assertThat(calls).hasValue(30);
        assertClose(integrate(x -> 1e-30 * Math.sqrt(x), 1e-12, 0, 0, 1), 2e-30 / 3, 1e-12);
        assertThat(calls.get()).isBetween(300, 900);
    }

    /** A node of the first panel lands on a spike of no area. Were that area kept in the total, the cusp would pass. */
    @Test
    void aSplitPanelNoLongerCounts() {
        assertClose(integrate(x -> x == 0.5 ? 1e12 : Math.sqrt(x), 1e-12, 0, 0, 1), 2 / 3.0, 1e-12);
    }

    @Test
    void splittingEnds() {
        UniformRandomProvider noise = Laws.seeded();
        assertClose(integrate(x -> 1 + 1e-6 * noise.nextDouble(), 1e-12, 0, 0, 1), 1, 1e-6);
        assertThat(calls).hasValue(15 + (500 + 4 * 2) * 30);
        for (double from : new double[] {1, Math.nextUp(1.0)}) {
            integrate(x -> noise.nextDouble(), 0, 0, from, Math.nextUp(from));
            assertThat(calls).hasValue(15);
        }
    }
}
