package dev.conjugate.sampling.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.junit.jupiter.api.Test;

class RandomBitsTest {
    @Test
    void eachBlockIsSplitMix64FromTheNextSeed() {
        var rng = Chunks.stream(1, 0);
        var seeds = Chunks.stream(1, 0);
        var points = new Points(Support.REAL);
        for (int size : new int[] {Points.CAPACITY, 1, 77, Points.CAPACITY}) {
            points.resize(size);
            assertThat(RandomBits.fill(rng, points))
                    .startsWith(new SplitMix64(seeds.nextLong()).longs(size).toArray());
        }
    }
}
