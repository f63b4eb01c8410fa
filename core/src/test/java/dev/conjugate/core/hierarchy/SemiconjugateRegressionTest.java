package dev.conjugate.core.hierarchy;

import static dev.conjugate.core.Digits.assertClose;
import static dev.conjugate.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.conjugate.core.Conjugate;
import dev.conjugate.core.ImproperException;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.StudentT;
import dev.conjugate.core.math.Terms;
import dev.conjugate.core.math.Triangular;
import dev.conjugate.core.model.LinearRegression;
import dev.conjugate.core.summary.Scatter;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SemiconjugateRegressionTest {
    private static final List<String> TWO = List.of("x0", "x1");
    private static final SemiconjugateRegression PRIOR =
            new SemiconjugateRegression(TWO, 0, 2, ScalePrior.exponential(1));

    static Stream<ScaleCase> cases() {
        return ScaleCase.of("semiconjugate-regression", "pooled.json", "scales.json");
    }

    @ParameterizedTest
    @MethodSource("cases")
    void matchesIndependentQuadrature(ScaleCase reference) {
        var terms =
                new Terms(reference.option("--predictors"), !reference.options().contains("--no-intercept"));
        JsonNode given = reference.json().get("prior");
        var prior = new SemiconjugateRegression(
                terms.predictors(),
                terms.intercept(),
                each(terms, given, "mean", 0),
                each(terms, given, "sd", Double.POSITIVE_INFINITY),
                reference.scalePrior());
        var rows = new Scatter.Accumulator(terms.predictors().size() + 1);
        for (JsonNode row : reference.json().get("rows")) {
            rows.add(
                    terms.predictors().stream()
                            .mapToDouble(name -> row.get(name).asDouble())
                            .toArray(),
                    row.get("y").asDouble(),
                    1);
        }
        reference.check(prior, rows.summary());
    }

    private static double[] each(Terms terms, JsonNode prior, String key, double otherwise) {
        return IntStream.range(0, terms.size())
                .mapToDouble(j -> prior.path(key + "[" + terms.name(j) + "]")
                        .asDouble(prior.path(key).asDouble(otherwise)))
                .toArray();
    }

    private static Scatter noise(int rows, int predictors, long repeat, long seed) {
        var random = new Random(seed);
        var all = new Scatter.Accumulator(predictors + 1);
        for (int i = 0; i < rows; i++) {
            all.add(
                    DoubleStream.generate(() -> 3 + random.nextGaussian())
                            .limit(predictors + 1)
                            .toArray(),
                    repeat);
        }
        return all.summary();
    }

    /** Under priors that are nearly flat, the coefficients are Student's t with one degree of freedom less than usual. */
    @ParameterizedTest
    @CsvSource({"150, 100, 1, 1e12, true", "30, 3, 1, Infinity, false", "30, 3, 100000000, 1e12, true"})
    void vaguePriorsLeadToLeastSquares(int rows, int width, long repeat, double sd, boolean intercept) {
        List<String> names = IntStream.range(0, width).mapToObj(j -> "x" + j).toList();
        Scatter data = noise(rows, width, repeat, 1);
        LinearRegression classical = (intercept
                        ? LinearRegression.reference(names)
                        : LinearRegression.referenceWithoutIntercept(names))
                .update(data);
        int size = classical.mean().length;
        var belief = new SemiconjugateRegression(
                        names, intercept, new double[size], Triangular.constant(sd, size), ScalePrior.flat())
                .update(data);
        for (int j : new int[] {0, size - 1}) {
            StudentT usual = classical.beta(j);
            StudentT expected = StudentT.of(
                    usual.df() - 1, usual.location(), usual.scale() * Math.sqrt(usual.df() / (usual.df() - 1)));
            for (double p : new double[] {1e-20, 0.02, 0.7}) {
                assertThat(belief.beta(j).inverseCumulativeProbability(p))
                        .isCloseTo(expected.inverseCumulativeProbability(p), within(1e-8 * usual.scale()));
            }
        }
    }

    @Test
    void evidenceObeysTheChainRuleAndGivesThePredictive() {
        Scatter first = noise(2, 2, 1, 2);
        Scatter second = noise(9, 2, 1, 3);
        assertClose(
                PRIOR.logEvidence(first) + PRIOR.update(first).logEvidence(second),
                PRIOR.logEvidence(second.merge(first)),
                1e-11);
        for (var belief : List.of(PRIOR, PRIOR.update(first), PRIOR.update(second))) {
            assertClose(
                    belief.predictive(1, 5).logDensity(-2),
                    belief.logEvidence(Scatter.of(new double[][] {{1, 5, -2}})),
                    1e-9);
        }
        assertClose(PRIOR.expectedResponse(2, 2).standardDeviation(), 6, 1e-11);
    }

    @Test
    void anImproperPosteriorSaysWhatItLacks() {
        var flat = SemiconjugateRegression.reference(TWO, true, ScalePrior.flat());
        assertLacks(flat.update(noise(4, 2, 1, 4)), "at least 5 rows");
        assertThat(flat.update(noise(5, 2, 1, 4)).sigma().getMean()).isInfinite();
        assertLacks(flat.update(sixRows(i -> new double[] {0.1 * i, 0.3 * i + 1, i * i})), "\"x1\" is constant or");
        assertLacks(PRIOR.update(sixRows(i -> new double[] {0.1 * i, i * i, 0.7 * i - 2})), "fit the response exactly");
        assertRefused(() -> new SemiconjugateRegression(TWO, 0, -1, ScalePrior.flat()), "sd must be positive");
    }

    private static Scatter sixRows(IntFunction<double[]> row) {
        return Scatter.of(IntStream.range(0, 6).mapToObj(row).toArray(double[][]::new));
    }

    private static void assertLacks(SemiconjugateRegression belief, String lacking) {
        assertThat(belief.isProper()).isFalse();
        assertThatThrownBy(belief::marginals)
                .isInstanceOf(ImproperException.class)
                .hasMessageContaining(lacking);
    }

    @Test
    void bothRegressionsSurviveSavingWithoutAnIntercept() throws Exception {
        Scatter data = noise(7, 2, 1, 5);
        for (Conjugate<Scatter> belief : List.of(
                PRIOR.update(data),
                SemiconjugateRegression.reference(TWO, false, ScalePrior.flat()).update(data),
                LinearRegression.referenceWithoutIntercept(TWO).update(data))) {
            assertThat(Copies.byJson(belief)).isEqualTo(belief);
            assertThat(Copies.byStream(belief).marginals().get(0).sd())
                    .isEqualTo(belief.marginals().get(0).sd());
        }
    }

    /** Here x'x = 14, x'y = 31 and y'y = 69. */
    @Test
    void aConjugateLineThroughTheOriginMatchesTheTextbook() {
        Scatter data = Scatter.of(new double[][] {{1, 2}, {2, 4}, {3, 7}});
        LinearRegression prior = LinearRegression.withoutIntercept(List.of("x"), 0, 2, 3, 4);
        LinearRegression belief = prior.update(data);
        double scale = 4 + 0.5 * (69 - 31.0 * 31 / 16);
        assertClose(belief.mean(), new double[] {31.0 / 16}, 1e-14);
        assertClose(belief.scale(), scale, 1e-14);
        assertClose(belief.predictive(2).location(), 31.0 / 8, 1e-14);
        assertThat(belief.marginals()).extracting(Marginal::name).containsExactly("beta[x]", "variance");
        assertThat(belief.discount(0.5, prior).hasIntercept()).isFalse();
        Scatter exact = Scatter.of(new double[][] {{0.1, 0.3}, {0.2, 0.6}, {0.7, 2.1}});
        assertThat(LinearRegression.referenceWithoutIntercept(List.of("x"))
                        .update(exact)
                        .isProper())
                .isFalse();
    }
}
