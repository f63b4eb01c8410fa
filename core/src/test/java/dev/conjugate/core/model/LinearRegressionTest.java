package dev.conjugate.core.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.conjugate.core.Digits;
import dev.conjugate.core.Effort;
import dev.conjugate.core.ImproperException;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.summary.Scatter;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.apache.commons.statistics.distribution.TDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinearRegressionTest {
    private static final LinearRegression REFERENCE = LinearRegression.reference(List.of("a", "b", "c"));

    private final UniformRandomProvider rng = RandomSource.XO_SHI_RO_256_PP.create(7L);

    /** By hand: Sxx = 10, Sxy = 6, so the slope is 0.6, the intercept 2.2 and the residual variance 2.4 / 3. */
    @Test
    void theReferencePriorGivesLeastSquares() {
        var fit = LinearRegression.reference(List.of("x"))
                .update(Scatter.of(new double[][] {{1}, {2}, {3}, {4}, {5}}, new double[] {2, 4, 5, 4, 5}));
        double t = TDistribution.of(3).inverseCumulativeProbability(0.975);
        Digits.assertClose(fit.beta(0).interval(0.95).upper(), 2.2 + t * Math.sqrt(0.8 * (0.2 + 0.9)), 1e-12);
        Digits.assertClose(fit.beta(1).interval(0.95).upper(), 0.6 + t * Math.sqrt(0.8 / 10), 1e-12);
        Digits.assertClose(fit.expectedResponse(7).interval(0.95).upper(), 6.4 + t * Math.sqrt(0.8 * 1.8), 1e-12);
        Digits.assertClose(fit.predictive(7).interval(0.95).upper(), 6.4 + t * Math.sqrt(0.8 * 2.8), 1e-12);
        assertThat(fit.marginals())
                .extracting(Marginal::name)
                .containsExactly("beta[intercept]", "beta[x]", "variance");
    }

    /** Each design row comes with errors of +1 and -1, so the least-squares answer is exact. */
    @ParameterizedTest
    @ValueSource(ints = {20, 10_000})
    void collinearPredictorsFarFromZeroKeepTheirDigitsAcrossASave(int pairs) {
        LinearRegression fit = REFERENCE;
        for (int day = 0; day < 2; day++) {
            var rows = new Scatter.Accumulator(4);
            for (int i = 0; i < pairs; i++) {
                double a = 1e6 + rng.nextInt(1000);
                double[] x = {a, 3 * a + rng.nextInt(2), rng.nextInt(10)};
                double y = 5 + 2 * x[0] - x[1] + 4 * x[2];
                rows.add(x, y + 1, 1);
                rows.add(x, y - 1, 1);
            }
            fit = fit.update(rows.summary());
            fit = LinearRegression.restore(fit.predictors(), fit.mean(), fit.kappaRoot(), fit.shape(), fit.scale());
        }
        Digits.assertClose(Arrays.copyOfRange(fit.mean(), 1, 4), new double[] {2, -1, 4}, 1e-9);
        Digits.assertClose(fit.scale(), 2.0 * pairs, 1e-9);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 1000, 100_000})
    void aDependentPredictorIsNamed(int rows) {
        int count = Math.max(10, Effort.of(rows));
        assertLacks(count, x -> x[1] = 0.1, "\"b\" is constant or");
        assertLacks(count, x -> x[1] = 0.1 * x[0] + 1e6, "\"b\" is constant or");
        assertLacks(count, x -> x[2] = x[0] / 3 - x[1], "\"c\" is constant or");
        assertLacks(
                count,
                x -> {
                    x[2] = x[1];
                    x[0] += 1e8;
                    x[1] += x[0];
                },
                "\"c\" is constant or");
        assertLacks(count, x -> x[3] = 0.3 + x[0] - 0.7 * x[2], "fit the response exactly");
    }

    @Test
    void tooFewRowsAreRefused() {
        assertLacks(4, x -> {}, "more rows than the 4 coefficients");
    }

    @Test
    void laterRowsMendARankDeficientDesign() {
        Scatter first = rows(50, x -> x[1] = 0.3 * x[0]);
        Scatter second = rows(3, x -> {});
        LinearRegression inTurn = REFERENCE.update(first).update(second);
        LinearRegression atOnce = REFERENCE.update(first.merge(second));
        Digits.assertClose(inTurn.mean(), atOnce.mean(), 1e-11);
        Digits.assertClose(inTurn.scale(), atOnce.scale(), 1e-12);
    }

    @Test
    void aProperPriorNeedsNoRank() {
        assertThat(new LinearRegression(REFERENCE.predictors(), 0, 1e-30, 1, 1)
                        .update(rows(10, x -> x[1] = x[0]))
                        .isProper())
                .isTrue();
    }

    @Test
    void aFullPriorIsTheSameBelief() {
        LinearRegression fit = REFERENCE.update(rows(20, x -> {}));
        var again = new LinearRegression(fit.predictors(), fit.mean(), fit.kappa(), fit.shape(), fit.scale());
        Scatter more = rows(5, x -> {});
        Digits.assertClose(again.logEvidence(more), fit.logEvidence(more), 1e-12);
    }

    private void assertLacks(int count, Consumer<double[]> change, String message) {
        assertThatThrownBy(REFERENCE.update(rows(count, change))::marginals)
                .isInstanceOf(ImproperException.class)
                .hasMessageContaining(message);
    }

    private Scatter rows(int count, Consumer<double[]> change) {
        double[][] rows = new double[count][];
        Arrays.setAll(rows, i -> rng.doubles(4).toArray());
        Arrays.stream(rows).forEach(change);
        return Scatter.of(rows);
    }

    @Test
    void aSavedBeliefThatIsFlatInTheInterceptIsImproper() {
        var flat = LinearRegression.restore(List.of(), new double[1], new double[1][1], 1, 1);
        assertThat(flat.isProper()).isFalse();
        assertThatThrownBy(flat::variance).hasMessageContaining("\"intercept\" is constant or");
    }

    @Test
    void laterRowsThatAreAlsoDependentMendNothing() {
        LinearRegression twice =
                REFERENCE.update(rows(20, x -> x[1] = 0.3 * x[0])).update(rows(20, x -> x[1] = 0.3 * x[0]));
        assertThatThrownBy(twice::marginals).hasMessageContaining("\"b\" is constant or");
    }
}
