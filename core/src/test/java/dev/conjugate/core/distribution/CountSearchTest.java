package dev.conjugate.core.distribution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

class CountSearchTest {
    private final List<Double> asked = new ArrayList<>();

    private double search(DoubleUnaryOperator function, double start, double step, double largest) {
        asked.clear();
        return CountSearch.firstNonNegative(
                k -> {
                    asked.add(k);
                    return function.applyAsDouble(k);
                },
                start,
                step,
                largest);
    }

    @Test
    void aStraightLineIsSolvedInOneStepAndConfirmedInAnother() {
        assertThat(search(k -> k - 1234, 1000, 100, 1e6)).isEqualTo(1234);
        assertThat(asked).containsExactly(1000.0, 1100.0, 1200.0, 1800.0, 1234.0, 1233.0);
        assertThat(search(k -> k - 700, 1000, 100, 1e6)).isEqualTo(700);
        assertThat(asked).containsExactly(1000.0, 900.0, 800.0, 200.0, 700.0, 699.0);
    }

    @Test
    void itNeverLooksOutsideTheCounts() {
        assertThat(search(k -> 1, 3, 4, 10)).isZero();
        assertThat(asked).containsExactly(3.0, 1.0, 0.0);
        assertThat(search(k -> -1, 2, 8, 10)).isEqualTo(10);
        assertThat(asked).containsExactly(2.0, 6.0, 8.0, 9.0);
    }

    @Test
    void aWideBracketIsHalvedOnTheLogScale() {
        assertThat(search(k -> k - 50, 14, 9986, 1e6)).isEqualTo(50);
        assertThat(asked).startsWith(14.0, 10_000.0, 400.0, 80.0);
    }

    /** Bisection would need 22 looks, and plain false position hundreds. */
    @Test
    void aCurveCannotMakeAnEndStick() {
        assertThat(search(k -> Math.exp((k - 1.3e6) / 2e5) - 1, 1e6, 1e6, 1e9)).isEqualTo(1.3e6);
        assertThat(asked).hasSizeLessThan(18);
        assertThat(search(k -> 1 - Math.exp((1.7e6 - k) / 2e5), 1e6, 1e6, 1e9)).isEqualTo(1.7e6);
        assertThat(asked).hasSizeLessThan(18);
        assertThat(search(k -> k < 1.3e6 ? -1 : 1e200, 1e6, 1e6, 1e9)).isEqualTo(1.3e6);
        assertThat(asked).hasSizeLessThan(8 * 21);
    }

    /** A law that counts the looks at its tails. */
    private static final class Watched extends CountLaw {
        private final NegativeBinomial law = NegativeBinomial.of(1e9, 0.25);
        private int looks;

        @Override
        double logTail(double k, boolean lower) {
            looks++;
            return law.logTail(k, lower);
        }

        @Override
        double logMass(double k) {
            return law.logMass(k);
        }

        @Override
        public double getMean() {
            return law.getMean();
        }

        @Override
        public double standardDeviation() {
            return law.standardDeviation();
        }

        @Override
        double[] parameters() {
            return law.parameters();
        }
    }

    @Test
    void aNearlyNormalLawNeedsFewLooks() {
        var watched = new Watched();
        assertThat(watched.interval(0.95).width()).isCloseTo(2 * 1.959963984540054 * Math.sqrt(1.2e10), within(2.0));
        assertThat(watched.looks).isLessThanOrEqualTo(10);
    }
}
