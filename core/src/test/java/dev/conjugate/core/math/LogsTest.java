package dev.conjugate.core.math;

import static dev.conjugate.core.Digits.assertClose;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import org.junit.jupiter.api.Test;

class LogsTest {
    private static final double INFINITY = Double.POSITIVE_INFINITY;

    @Test
    void log1pAndExpm1AgreeWithTheJdk() {
        for (double size = 1e-18; size < 40; size *= 1.37) {
            for (double x : new double[] {size, -size / (1 + size)}) {
                assertClose(Logs.log1p(x), StrictMath.log1p(x), 5e-16);
                assertClose(Logs.expm1(x), StrictMath.expm1(x), 5e-16);
            }
        }
        assertThat(Logs.log1p(-1)).isEqualTo(-INFINITY);
    }

    @Test
    void log1pMinusXIsItsTaylorSeries() {
        for (double x : new double[] {1e-20, -1e-5, 0.07, -0.15, -0.19, -0.1999, 0.1999, 0.2, -0.2, 0.45}) {
            BigDecimal sum = BigDecimal.ZERO;
            for (int n = 2; n < 60; n++) {
                sum = sum.subtract(new BigDecimal(-x)
                        .pow(n, MathContext.DECIMAL128)
                        .divide(BigDecimal.valueOf(n), MathContext.DECIMAL128));
            }
            assertClose(Logs.log1pMinusX(x), sum.doubleValue(), Math.abs(x) < 0.2 ? 5e-16 : 1e-14);
        }
    }

    @Test
    void sumsAndGrowthOnTheLogScale() {
        assertClose(Logs.sum(Math.log(2), Math.log(5)), Math.log(7), 1e-15);
        assertClose(Logs.sum(-1000, -1000), -1000 + Math.log(2), 1e-15);
        assertThat(Logs.sum(-INFINITY, -INFINITY)).isEqualTo(-INFINITY);
        assertClose(Logs.growth(Math.log(4), 1), Math.log(1.25), 1e-15);
        assertClose(Logs.growth(Math.log(4), -1), Math.log(0.75), 1e-15);
        assertThat(Logs.growth(Math.log(4), -5)).isEqualTo(-INFINITY);
        assertThat(Logs.growth(0, 0)).isEqualTo(Double.valueOf(0.0));
        assertClose(Logs.complement(-1e-20), Math.log(1e-20), 1e-15);
        assertClose(Logs.complement(-50), -Math.exp(-50), 1e-15);
    }

    @Test
    void logisticAndHyperbolicFunctions() {
        assertClose(Logs.logistic(Math.log(3)), 0.75, 1e-15);
        assertClose(Logs.logistic(-700), Math.exp(-700), 1e-15);
        assertClose(Logs.logisticSlope(Math.log(3)), Math.log(0.75 * 0.25), 1e-15);
        assertClose(Logs.logCosh(-2), Math.log(Math.cosh(2)), 1e-15);
        for (double x : new double[] {1e-30, -0.3, 5, -300, 700}) {
            assertClose(Logs.asinh(Math.sinh(x)), x, 1e-15);
            assertClose(Logs.sinh(x), Math.sinh(x), 1e-15);
        }
    }

    @Test
    void ratiosKeepTheirDigitsAtAnySize() {
        double e = 0x1p-40;
        assertClose(Logs.ratio(3 + 3 * e, 3), e - e * e / 2, 1e-15);
        assertClose(Logs.ratio(1e-300, 1e300), -600 * Math.log(10), 1e-15);
        assertThat(Logs.ratio(0, 1)).isEqualTo(-INFINITY);
        // The first product is 3 (1 - e^2), which rounds to the second.
        assertClose(Logs.ratio(3 + 3 * e, 1 - e, 1.5, 2), -e * e, 1e-15);
        assertClose(Logs.ratio(1.5, 2, 3 + 3 * e, 1 - e), e * e, 1e-15);
        for (double unit : new double[] {1, 1e-160, 1e-200, 1e200}) {
            assertClose(Logs.ratio(2 * unit, 9 * unit, unit, 3 * unit), Math.log(6), 1e-15);
        }
        assertClose(Logs.ratio(1e305, 1e-305, 1, 2), -Math.log(2), 1e-15);
        assertClose(Logs.ratio(0x1p1023, 1, 0x1p1022, 3), Math.log(2 / 3.0), 1e-15);
    }

    @Test
    void aFactorMayBringAPowerBackIntoRange() {
        assertClose(Logs.timesExp(1e-300, 400 * Math.log(10)), 1e100, 1e-12);
        assertClose(Logs.timesExp(3, Math.log(2)), 6, 1e-15);
    }
}
