package dev.conjugate.core.summary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.conjugate.core.Effort;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rounding must not build up over a long stream. Plain sums of these rows are off by about 1e-11. */
class ManyRowsTest {
    private static final int ROWS = Effort.of(1_000_000);

    @ParameterizedTest
    @ValueSource(longs = {30, 3_000_000_000L})
    void identicalTrialsPeakWhereOneDoes(long successes) {
        var all = new Trials.Accumulator();
        for (int i = 0; i < ROWS; i++) {
            all.add(successes, 3 * successes + 1);
        }
        assertThat(all.summary().peakLogLikelihood() / ROWS)
                .isCloseTo(Trials.of(successes, 3 * successes + 1).peakLogLikelihood(), withinPercentage(1e-11));
    }

    @ParameterizedTest
    @ValueSource(longs = {30, 3_000_000_000L})
    void identicalCountsPeakWhereOneDoes(long count) {
        var all = new Counts.Accumulator();
        for (int i = 0; i < ROWS; i++) {
            all.add(count, 0.1);
        }
        Counts total = all.summary();
        assertThat(total.exposure()).isCloseTo(0.1 * ROWS, withinPercentage(1e-13));
        assertThat(total.peakLogLikelihood() / ROWS)
                .isCloseTo(Counts.of(count, 0.1).peakLogLikelihood(), withinPercentage(1e-11));
    }
}
