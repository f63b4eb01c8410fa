package dev.conjugate.core.hierarchy.normal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.conjugate.core.distribution.ContinuousMixture;
import dev.conjugate.core.distribution.Normal;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NormalBlendTest {
    /** Many of these laws have several peaks, and the nearest to the mean is often not the highest. */
    @Test
    void theModeIsThatWhichASurveyFinds() {
        var random = new Random(1);
        for (int trial = 0; trial < 300; trial++) {
            double[] sizes = random.doubles(4, 0.1, 1).toArray();
            double total = Arrays.stream(sizes).sum();
            double[] weights = Arrays.stream(sizes).map(size -> size / total).toArray();
            double[] means = random.doubles(4, 0, 1 + trial % 5).toArray();
            double[] sds = random.doubles(4, -2, 0.5).map(Math::exp).toArray();
            var mixture = ContinuousMixture.of(
                    Arrays.stream(weights).map(Math::log).toArray(),
                    IntStream.range(0, 4)
                            .mapToObj(k -> Normal.of(7 + means[k], sds[k]))
                            .toList());
            var blend = new NormalBlend(7, weights, means, sds, Double.POSITIVE_INFINITY, () -> mixture);
            assertThat(blend.mode().orElseThrow()).isCloseTo(mixture.mode().orElseThrow(), within(1e-6));
        }
    }
}
