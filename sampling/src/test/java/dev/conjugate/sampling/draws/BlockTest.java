package dev.conjugate.sampling.draws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class BlockTest {
    @Test
    void sumsExactlyTheEntriesThatCountAtEverySize() {
        // Small whole numbers, so that the order of addition cannot matter.
        var rng = Chunks.stream(1, 0);
        double[] x = rng.ints(Points.CAPACITY, -1000, 1000).asDoubleStream().toArray();
        int[] doublings = rng.ints(Points.CAPACITY, 0, 3).toArray();
        Block block = Block.weighted(new Points(Support.REAL), 0);
        Arrays.setAll(block.relativeLogWeights(), i -> doublings[i] * Math.log(2));
        for (int count = Points.CAPACITY; count >= 0; count--) {
            Arrays.fill(x, count, x.length, Double.NaN);
            block.points().resize(count);
            block.computeWeights();
            Block.Sums sums = block.sums(x, 7);
            assertThat(sums.byWeight()).isEqualTo(byHand(x, doublings, 1, count));
            assertThat(sums.bySquaredWeight()).isEqualTo(byHand(x, doublings, 2, count));
        }
    }

    private static PowerSums byHand(double[] x, int[] doublings, int power, int count) {
        long total = 0;
        long first = 0;
        long second = 0;
        for (int i = 0; i < count; i++) {
            long weight = 1L << (power * doublings[i]);
            long d = Math.round(x[i]) - 7;
            total += weight;
            first += weight * d;
            second += weight * d * d;
        }
        return new PowerSums((double) total, (double) first, (double) second);
    }
}
