package dev.conjugate.core.model;

import static dev.conjugate.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.ImproperException;
import dev.conjugate.core.Reducer;
import dev.conjugate.core.Summary;
import dev.conjugate.core.summary.Counts;
import dev.conjugate.core.summary.Deviations;
import dev.conjugate.core.summary.Measurements;
import dev.conjugate.core.summary.Moments;
import dev.conjugate.core.summary.Scatter;
import dev.conjugate.core.summary.Tally;
import dev.conjugate.core.summary.Trials;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bad input gets an error that names its cause. */
class RefusalsTest {
    private static final List<String> AB = List.of("a", "b");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            BetaBinomial | 12 10 1 | successes must be at most trials (10), but was 12
            BetaBinomial | -1 10 1 | successes must be at least 0, but was -1
            BetaBinomial | 1 1e12 1e9 | the total of trials must be at most 9223372036854775807
            BetaNegativeBinomial | 3 0 1 | successes must be positive, but was 0
            BetaNegativeBinomial | -3 1 1 | failures must be at least 0, but was -3
            GammaPoisson | -1 1 1 | count must be at least 0, but was -1
            GammaPoisson | 2 0 1 | exposure must be positive where count is 2, but was 0
            GammaPoisson | 2 NaN 1 | exposure must be finite, but was NaN
            GammaPoisson | 2 1e300 1e9 | the sum of exposure overflows
            GammaExponential | -1 1 1 | time must be at least 0, but was -1
            GammaWeibull | 0 2 1 1 | time must be positive, but was 0
            GammaWeibull | 1 0 1 1 | k must be positive, but was 0
            GammaWeibull | 1e200 2 1 1 | the sum of time^k overflows
            GammaGamma | 0 2 1 | x must be positive, but was 0
            GammaPareto | 1 2 1 | x must be at least minimum (2), but was 1
            GammaNormal | 1 Infinity 1 | mean must be finite, but was Infinity
            NormalNormal | 1 0 1 | sd must be positive, but was 0
            NormalNormal | 1e200 1e-200 1 | the sum of (x / sd)^2 overflows
            NormalGamma | NaN 1 0 1 | x must be finite, but was NaN
            NormalGamma | 1 0 0 1 | n must be positive, but was 0
            NormalGamma | 1 2 -1 1 | sample_sd must be at least 0, but was -1
            NormalGamma | 1 2 NaN 1 | sample_sd is needed when n is above 1, and n was 2
            NormalGamma | 1e200 1 0 1 | the sum of the squared deviations of x overflows
            NormalGamma | 1 1e12 1 1e9 | the total of n must be at most
            LogNormal | 0 1 | x must be positive, but was 0
            ParetoUniform | -1 1 | x must be at least 0, but was -1
            DirichletMultinomial | 0 -2 1 | count must be at least 0, but was -2
            LinearRegression | 1 NaN 2 1 | value 2 of the row must be finite
            MultivariateNormal | 1 2 1 | a row must have 3 values, but had 2
            """)
    void anImpossibleRowIsRefusedAndLeavesNoTrace(String model, String rowAndRepeat, String message) {
        checkRow(
                Families.named(model),
                Arrays.stream(rowAndRepeat.split(" "))
                        .mapToDouble(Double::parseDouble)
                        .toArray(),
                message);
    }

    private static <S extends Summary<S>, A extends Reducer<S>, M extends Conjugate<S>> void checkRow(
            Family<S, A, M> family, double[] row, String message) {
        List<double[]> rows = family.rows(RandomSource.XO_SHI_RO_256_PP.create(3L), 4);
        A all = family.accumulator().get();
        rows.forEach(good -> family.adder().add(all, good, 1));
        assertRefused(
                () -> family.adder().add(all, Arrays.copyOf(row, row.length - 1), (long) row[row.length - 1]), message);
        assertThat(family.ordinaryPrior().logEvidence(all.summary()))
                .isEqualTo(family.ordinaryPrior().logEvidence(family.summary(rows)));
    }

    @Test
    void impossiblePriors() {
        assertRefused(() -> new BetaBinomial(0, 1), "alpha must be positive, but was 0");
        assertRefused(() -> new GammaPoisson(1, 0), "rate must be positive, but was 0");
        assertRefused(() -> new InverseGammaNormal(1, -2), "scale must be positive, but was -2");
        assertRefused(() -> new NormalGamma(0, 0, 1, 1), "kappa must be positive, but was 0");
        assertRefused(() -> NormalGamma.restore(0, 0, -1, 0), "shape must be at least -0.5, but was -1");
        assertRefused(() -> new DirichletMultinomial(AB, 1, 0), "b must be positive, but was 0");
        assertRefused(() -> new DirichletMultinomial(AB, 1), "there must be one concentration for each");
        assertRefused(() -> new DirichletMultinomial(List.of("a"), 1), "categories must number at least 2");
        assertRefused(() -> LinearRegression.reference(List.of("a", "a")), "predictors must all differ");
        assertRefused(() -> LinearRegression.reference(List.of("intercept")), "no predictor may be called");
        assertRefused(() -> new MultivariateNormal(AB, 0, 1, 1, 1), "df must be finite and above");
    }

    @Test
    void impossibleMatrices() {
        assertRefused(() -> withScale(new double[][] {{1, 0.5}, {0.4, 1}}), "scale must be symmetric");
        assertRefused(() -> withScale(new double[][] {{1, 2}, {2, 1}}), "scale must be positive definite");
        assertRefused(() -> withScale(new double[][] {{1, 0}, {0, Double.NaN}}), "each row of scale must be finite");
        assertRefused(() -> withScale(new double[][] {{1, 0}, {0}}), "each row of scale must have 2 values");
        assertRefused(() -> withScale(new double[][] {{1}}), "scale must have 2 rows");
        assertRefused(
                () -> MultivariateNormal.restore(AB, new double[2], 1, 3, new double[][] {{1, 1}, {1, 1}}),
                "the root of scale must be upper triangular");
    }

    @Test
    void dataThatDoesNotFitTheModel() {
        assertRefused(
                () -> new DirichletMultinomial(AB, 1, 1).update(Tally.of("c")),
                "category must be one of [a, b], but was \"c\"");
        assertRefused(
                () -> new Tally.Accumulator(Set.of("a")).add("c", 1), "category must be one of [a], but was \"c\"");
        Scatter narrow = Scatter.of(new double[][] {{1}});
        assertRefused(() -> LinearRegression.reference(AB).update(narrow), "a row must have the predictors [a, b]");
        assertRefused(() -> MultivariateNormal.reference(AB).update(narrow), "a row must have the variables [a, b]");
        assertRefused(() -> Trials.of(new long[2], new long[3]), "the columns must be of one length");
    }

    @Test
    void aPosteriorBeyondTheRangeOfADouble() {
        assertRefused(
                () -> new NormalGamma(1e200, 1, 1, 1).update(Moments.of(0)), "the sum of the prior's and the data's");
        assertRefused(
                () -> NormalGamma.reference().update(Moments.of(1e-160, 2e-160)),
                "the posterior's rate or scale underflows");
    }

    @Test
    void anImproperPosteriorSaysWhatItLacks() {
        assertLacks(
                NormalGamma.reference().update(Moments.of(0.1, 0.1, 0.1, 0.1, 0.1)), "at least two values that differ");
        assertLacks(GammaPoisson.reference().update(Counts.of(0, 0)), "a row with a positive exposure");
        assertLacks(GammaExponential.restore(0, 5), "at least one event that is not censored");
        assertLacks(GammaExponential.restore(1, 0), "a time above 0");
        assertLacks(
                GammaNormal.reference().update(Deviations.of(new double[] {2}, 2)),
                "at least one x that differs from its mean");
        assertLacks(ParetoUniform.reference().update(ParetoUniform.Largest.of(0)), "at least one x above 0");
    }

    private static MultivariateNormal withScale(double[][] scale) {
        return new MultivariateNormal(AB, new double[2], 1, 3, scale);
    }

    private static void assertLacks(Conjugate<?> belief, String data) {
        assertThatThrownBy(belief::marginals)
                .isInstanceOf(ImproperException.class)
                .hasMessageEndingWith(data);
    }

    @Test
    void oneCategoryHasNeitherEvidenceNorPredictive() {
        var single = DirichletMultinomial.reference(List.of("a"));
        assertThatThrownBy(() -> single.predictive(1)).isInstanceOf(ImproperException.class);
        assertThatThrownBy(() -> single.logEvidence(Tally.of("a"))).isInstanceOf(ImproperException.class);
    }

    @Test
    void aRowRepeatedNoTimesIsNoRow() {
        var rows = new Measurements.Accumulator();
        rows.add(5, 1e-300, 0);
        rows.add(1, 2);
        assertThat(rows.summary()).isEqualTo(Measurements.of(1, 2));
    }

    @Test
    void aParetoBeliefNeedsBothItsParts() {
        assertLacks(ParetoUniform.restore(0, 1), "at least one x above 0");
    }

    @Test
    void aNormalBeliefThatIsFlatInItsMeanIsImproper() {
        assertThat(NormalGamma.restore(0, 0, 2, 3).isProper()).isFalse();
    }

    @Test
    void eachReferencePriorNamesItsOwnLack() {
        assertLacks(GammaWeibull.restore(0, 5), "at least one event that is not censored");
        assertLacks(GammaWeibull.restore(1, 0), "a time above 0");
        assertLacks(GammaGamma.reference(), "at least one value");
        assertLacks(GammaPareto.reference(), "at least one x above its minimum");
    }
}
