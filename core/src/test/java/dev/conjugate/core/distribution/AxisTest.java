package dev.conjugate.core.distribution;

import static dev.conjugate.core.Digits.assertClose;
import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.core.math.Chart;
import dev.conjugate.core.math.LogitBeta;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AxisTest {
    static Stream<Object[]> lawsAndReferences() {
        return Stream.of(
                        "Beta 3 5, Beta 9 2",
                        "Gamma 3 5, Gamma 9 2",
                        "InverseGamma 3 5, InverseGamma 9 2",
                        "Lomax 3 5, Lomax 4 2",
                        "Pareto 3 5, Pareto 9 2",
                        "Burr 2 3 5, Gamma 9 2",
                        "StudentT 3 5 2, StudentT 9 2 3",
                        "Normal 3 5, Normal 9 2",
                        "Gamma 9 2, Normal 3 5",
                        "Normal 3 5, Gamma 9 2")
                .map(pair -> Arrays.stream(pair.split(", ", -1))
                        .map(Laws::continuous)
                        .toArray());
    }

    @ParameterizedTest
    @MethodSource("lawsAndReferences")
    void aChartIsTheLawAfterAChangeOfVariable(Continuous law, Continuous reference) {
        Axis axis = Axis.around(reference, List.of(law, reference));
        double x = law.inverseCumulativeProbability(0.3);
        double y = axis.coordinate(x);
        double slope = (axis.value(y + 1e-5) - axis.value(y - 1e-5)) / 2e-5;
        assertClose(axis.value(y), x, 1e-14);
        assertClose(Math.exp(axis.logStretch(y)), slope, 1e-9);
        assertClose(axis.value(axis.plus(y, 0.125)), x + 0.125, 1e-13);
        assertClose(axis.value(axis.times(y, Math.log(1.25))), 1.25 * x, 1e-13);

        Chart chart = axis.chart(law);
        Chart mirror = new Chart.Mirrored(chart);
        assertClose(
                new double[] {chart.logBelow(y), chart.logAbove(y), mirror.logAbove(-y)},
                new double[] {Math.log(0.3), Math.log(0.7), Math.log(0.3)},
                1e-12);
        for (double logDensity :
                new double[] {chart.logDensity(y), chart.tail(y, true).logDensity(), mirror.logDensity(-y)}) {
            assertClose(Math.exp(logDensity), law.density(x) * slope, 1e-9);
        }
        assertThat(mirror.landmark(2)).isEqualTo(-chart.landmark(-2));
        assertThat(Math.exp(chart.logAbove(chart.landmark(1)))).isBetween(0.01, 0.4);
    }

    @Test
    void anAxisIsZeroAtItsReference() {
        for (Continuous law : List.<Continuous>of(StudentT.of(3, 5, 2), Normal.of(5, 2))) {
            assertThat(LineAxis.around(law).value(1)).isEqualTo(5 + 2 * Math.sinh(1));
        }
        assertThat(LogAxis.around(Pareto.ofShapeMinimum(3, 5)).value(0)).isEqualTo(5);
        // This Lomax has the quartiles 1, 3 and 9.
        Continuous lomax = Lomax.ofShapeScale(1, 3);
        assertClose(LogAxis.around(lomax).value(0), 3, 1e-14);
        assertClose(LineAxis.around(lomax).value(1), 3 + 8 * Math.sinh(1), 1e-14);
    }

    @Test
    void aReferenceThatDoublesCannotHoldGivesThePlainAxis() {
        for (Continuous law : List.of(Beta.of(1e-5, 1), Burr.of(1, 1e-5, 1))) {
            assertThat(LogAxis.around(law)).isEqualTo(new LogAxis(1, 1, null));
            assertThat(LineAxis.around(law)).isEqualTo(new LineAxis(0, 1, null));
        }
    }

    /** A Cauchy tail is scale / (pi x), here with x = sinh 800. */
    @Test
    void aTailGoesOnPastTheLargestDouble() {
        Chart chart = new LineAxis(0, 1, null).chart(StudentT.of(1, 0, 3));
        assertClose(chart.logAbove(800), Math.log(6 / Math.PI) - 800, 1e-14);
        assertClose(chart.logBelow(-800), Math.log(6 / Math.PI) - 800, 1e-14);
    }

    @Test
    void aLadderDoublesOutToTheNegligibleTails() {
        Chart exponential = new Chart.Exponential(2, 5);
        assertThat(exponential.ladder(y -> -10, y -> -8)).containsExactly(5, 5, 6, 7, 9, 13);
        assertThat(new Chart.Mirrored(exponential).ladder(y -> -8, y -> -10)).containsExactly(-13, -9, -7, -6, -5, -5);
        assertClose(exponential.logDensity(5), Math.log(2), 1e-15);
        assertClose(new Chart.Shifted(new LogitBeta(8, 8), 3).landmark(4), 5, 1e-15);
    }
}
