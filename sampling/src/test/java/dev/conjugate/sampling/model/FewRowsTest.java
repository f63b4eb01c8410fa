package dev.conjugate.sampling.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.conjugate.sampling.ImportanceSampler;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.draws.Estimate;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A regression with fewer rows than coefficients, whose sigma has mass down to 0. Five errors: false alarms below 1e-5. */
class FewRowsTest {
    private static final double PRIOR_SD = 3;
    private static final double CAUCHY_WIDTH = 2;

    @ParameterizedTest
    @CsvSource({"1.5, -2", "-0.4, 3.1", "2.6, 0.7"})
    void importanceSamplingFindsTheEvidenceOfOneRow(double x, double y) {
        var rows = new NormalLikelihood(1);
        rows.add(new double[] {x, y}, 1);
        Target target = rows.times(Priors.coefficientsAndSigma(
                new double[2], new double[] {PRIOR_SD, PRIOR_SD}, ScaleDensity.halfT(1, CAUCHY_WIDTH)));
        Estimate found =
                new ImportanceSampler().plan(target, 100_000, 1).logEvidence().orElseThrow();
        assertThat(found.value()).isCloseTo(Math.log(evidence(x, y)), within(5 * found.standardError()));
    }

    /** Given sigma, y is Normal about 0. This averages its density over the quantiles of sigma's prior. */
    private static double evidence(double x, double y) {
        int steps = 10_000;
        return IntStream.range(0, steps)
                .mapToDouble(k -> CAUCHY_WIDTH * Math.tan(Math.PI / 2 * (k + 0.5) / steps))
                .map(sigma -> PRIOR_SD * PRIOR_SD * (1 + x * x) + sigma * sigma)
                .map(variance -> Math.exp(-y * y / (2 * variance)) / Math.sqrt(2 * Math.PI * variance))
                .average()
                .orElseThrow();
    }
}
