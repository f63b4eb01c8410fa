package dev.conjugate.sampling.draws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class PowerSumsTest {
    @Test
    void sumsExactlyTheEntriesThatCountAtEverySize() {
        // Small whole numbers, so that the order of addition cannot matter.
        var rng = Chunks.stream(1, 0);
        double[] x = rng.ints(Points.CAPACITY, -1000, 1000).asDoubleStream().toArray();
        double[] weights = rng.ints(Points.CAPACITY, 0, 10).asDoubleStream().toArray();
        var points = new Points(Support.REAL);
        for (int count = Points.CAPACITY; count >= 0; count--) {
            Arrays.fill(x, count, x.length, Double.NaN);
            long first = 0;
            long second = 0;
            for (int i = 0; i < count; i++) {
                long weight = Math.round(weights[i]);
                long d = Math.round(x[i]) - 7;
                first += weight * d;
                second += weight * d * d;
            }
            points.resize(count);
            PowerSums sums = PowerSums.of(points, x, 7, weights, 1);
            assertThat(new double[] {sums.first(), sums.second()}).containsExactly((double) first, (double) second);
        }
    }
}
