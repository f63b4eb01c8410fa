package dev.conjugate.sampling.draws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class WeightTailTest {
    @Test
    void theLargestWeightIsFoundAtAnyPlaceInTheBlockAndNotBeyondIt() {
        Block block = Block.weighted(new Points(Support.REAL), 0);
        for (int place = 0; place < Points.CAPACITY; place++) {
            Arrays.fill(block.relativeLogWeights(), Double.NEGATIVE_INFINITY);
            block.relativeLogWeights()[place] = 0;
            assertThat(largest(block, place + 1)).isEqualTo(1);
            assertThat(largest(block, place)).isZero();
        }
    }

    private static double largest(Block block, int size) {
        block.points().resize(size);
        block.computeWeights();
        var tail = new WeightTail(Points.CAPACITY);
        tail.add(block);
        return tail.largest();
    }
}
