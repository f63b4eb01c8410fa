package dev.conjugate.sampling.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.conjugate.sampling.math.BlockMath;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SupportTest {
    static Stream<Support> supports() {
        return Stream.of(
                Support.REAL,
                Support.POSITIVE,
                Support.UNIT,
                Support.between(-3, 7),
                Support.between(2, Double.POSITIVE_INFINITY),
                Support.between(Double.NEGATIVE_INFINITY, 2),
                Support.beyond(2.5),
                Support.simplex(4),
                Support.locationsAndSpread(2, Spread.PRECISION),
                Support.locationsAndSpread(1, Spread.VARIANCE),
                Support.locationsAndSpread(3, Spread.SD),
                Support.covariance(3),
                Support.meansAndCovariance(3),
                Support.hierarchy(Support.REAL, List.of(true, false)),
                Support.hierarchy(Support.UNIT, List.of(false, true)),
                Support.hierarchy(Support.POSITIVE, List.of(false, true)),
                Support.product(Support.UNIT, Support.meansAndCovariance(2), Support.simplex(3)));
    }

    @ParameterizedTest
    @MethodSource("supports")
    void coordinatesComeBackFromValues(Support support) {
        double[] position = random(support, 1);
        Points points = at(support, random(support, 2), position, new double[1]);
        assertThat(support.contains(points.valuesAt(0))).isTrue();
        IntStream.range(0, position.length).forEach(c -> points.coordinate(c)[0] = Double.NaN);
        support.toCoordinates(points);
        for (int c = 0; c < position.length; c++) {
            assertThat(points.coordinate(c)[0]).isCloseTo(position[c], within(1e-11));
        }
    }

    @ParameterizedTest
    @MethodSource("supports")
    void jacobianMatchesFiniteDifferences(Support support) {
        int d = support.dimension();
        double[] centres = random(support, 3);
        double[] position = random(support, 4);
        double[] logJacobian = new double[1];
        at(support, centres, position, logJacobian);
        double[][] slopes = new double[d][d];
        for (int c = 0; c < d; c++) {
            for (int side = -1; side <= 1; side += 2) {
                double[] moved = position.clone();
                moved[c] += side * 1e-6;
                double[] values = at(support, centres, moved, new double[1]).valuesAt(0);
                BlockMath.addMultiple(side / 2e-6, values, slopes[c], d);
            }
        }
        assertThat(logJacobian[0]).isCloseTo(logAbsoluteDeterminant(slopes), within(1e-6));
    }

    @ParameterizedTest
    @MethodSource("supports")
    void recentringMovesNoPoint(Support support) {
        double[] position = random(support, 5);
        Points points = at(support, random(support, 6), position, new double[1]);
        double[] before = points.valuesAt(0);
        support.recentre(points, position);
        double[] centres =
                IntStream.range(0, position.length).mapToDouble(points::centre).toArray();
        assertThat(at(support, centres, position, new double[1]).valuesAt(0)).containsExactly(before, within(1e-11));
    }

    @Test
    void logarithmsSurviveWhereValuesRoundToTheEdge() {
        Points points = at(Support.UNIT, new double[1], new double[] {2000}, new double[1]);
        assertThat(points.value(0)[0]).isEqualTo(1);
        assertThat(points.logComplement(0)[0]).isEqualTo(-2000);
    }

    @Test
    void refusesAnEmptyInterval() {
        assertThatThrownBy(() -> Support.between(2, 2)).hasMessage("upper must exceed lower (2.0), but was 2.0");
    }

    private static double[] random(Support support, long seed) {
        return new SplitMix64(seed).doubles(support.dimension(), -1, 1).toArray();
    }

    private static Points at(Support support, double[] centres, double[] position, double[] logJacobian) {
        var points = new Points(support, centres);
        points.resize(1);
        IntStream.range(0, position.length).forEach(c -> points.coordinate(c)[0] = position[c]);
        support.toValues(points, logJacobian);
        return points;
    }

    // By Gram-Schmidt.
    private static double logAbsoluteDeterminant(double[][] rows) {
        double sum = 0;
        for (int i = 0; i < rows.length; i++) {
            for (int j = 0; j < i; j++) {
                BlockMath.addMultiple(-dot(rows[i], rows[j]) / dot(rows[j], rows[j]), rows[j], rows[i], rows.length);
            }
            sum += 0.5 * Math.log(dot(rows[i], rows[i]));
        }
        return sum;
    }

    private static double dot(double[] a, double[] b) {
        return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
    }
}
