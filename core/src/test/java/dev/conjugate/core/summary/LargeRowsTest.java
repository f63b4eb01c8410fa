package dev.conjugate.core.summary;

import static dev.conjugate.core.Digits.assertClose;
import static dev.conjugate.core.Refusals.assertRefused;

import dev.conjugate.core.distribution.Laws;
import dev.conjugate.core.model.GammaGamma;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.apache.commons.statistics.distribution.PoissonDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rows with many events, which are pooled by their deviances, against Commons Statistics. */
class LargeRowsTest {
    private final UniformRandomProvider rng = Laws.seeded();

    @Test
    void countsPeakAtThePooledRate() {
        long[] counts = rng.longs(300, 8000, 9000).toArray();
        double[] exposures = rng.doubles(300, 2.9, 3.1).toArray();
        double rate = Arrays.stream(counts).sum() / Arrays.stream(exposures).sum();
        double expected = IntStream.range(0, 300)
                .mapToDouble(i -> PoissonDistribution.of(rate * exposures[i]).logProbability((int) counts[i]))
                .sum();
        assertClose(Counts.of(counts, exposures).peakLogLikelihood(), expected, 1e-12);
    }

    @Test
    void trialsPeakAtThePooledProportion() {
        long[] successes = {0, 0, 3, 1023, 1024, 5, 8192, 9000, 4500};
        long[] trials = {9000, 20_000, 9000, 9000, 9000, 10, 8192, 9001, 9000};
        double p =
                (double) Arrays.stream(successes).sum() / Arrays.stream(trials).sum();
        double expected = 0;
        for (int i = 0; i < trials.length; i++) {
            expected += BinomialDistribution.of((int) trials[i], p).logProbability((int) successes[i]);
            assertClose(
                    Trials.of(successes[i], trials[i]).peakLogLikelihood(),
                    BinomialDistribution.of((int) trials[i], (double) successes[i] / trials[i])
                            .logProbability((int) successes[i]),
                    1e-13);
        }
        assertClose(Trials.of(successes, trials).peakLogLikelihood(), expected, 1e-13);
    }

    /** At the rate of the first row, the second would be 1e14 below its peak. At the pooled rate the first is 3 log 2 - 3 off. */
    @Test
    void aHugeRowMovesTheAnchor() {
        var pool = new RatePool();
        pool.add(3, 2, 0);
        pool.add(3e15, 1e15, 0);
        assertClose(pool.likelihood().peak(), 3 * Math.log(2) - 3, 1e-13);
    }

    /** Rows of 1 and 3 events on equal exposures are each expected to have 2. */
    @ParameterizedTest
    @ValueSource(doubles = {1e-310, 1, 8e307})
    void thePooledRateMayBeOutOfRange(double exposure) {
        var pool = new RatePool();
        pool.add(0x1p-40, exposure, 0);
        pool.add(3 * 0x1p-40, exposure, 0);
        assertClose(pool.likelihood().peak(), 0x1p-40 * Math.log(2 * 8 / 27.0), 1e-13);
    }

    @Test
    void totalsThatOverflowAreRefused() {
        var counts = new Counts.Accumulator();
        counts.add(9000, 1e308);
        assertRefused(() -> counts.add(9000, 1e308), "the sum of exposure overflows");
        var amounts = new GammaGamma.Amounts.Accumulator();
        amounts.add(1, 1e308);
        assertRefused(() -> amounts.add(1, 1e308), "the sum of events overflows");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.001, 127.5, 128, 5000})
    void aGammaValuePeaksAtTheRateThatMakesItTheMean(double k) {
        assertClose(
                GammaGamma.Amounts.of(new double[] {3}, k).peakLogLikelihood(),
                GammaDistribution.of(k, 3 / k).logDensity(3),
                1e-11);
    }
}
