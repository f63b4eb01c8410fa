package dev.conjugate.validation.binning;

import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.model.BetaBinomial;
import dev.conjugate.core.model.DirichletMultinomial;
import dev.conjugate.core.model.GammaPoisson;
import dev.conjugate.core.model.InverseGammaNormal;
import dev.conjugate.core.model.MultivariateNormal;
import dev.conjugate.core.model.NormalGamma;
import dev.conjugate.core.model.NormalNormal;
import dev.conjugate.core.model.ParetoUniform;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.support.Support;
import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Posed;
import dev.conjugate.validation.catalogue.SamplerKind;
import dev.conjugate.validation.problem.Pivots;
import dev.conjugate.validation.problem.Truth;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.UniformContinuousDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Right draws must not fail for the way they were stored. Each of about 70 cases raises a false alarm with probability 1e-5. */
class RoundedDrawsTest {
    private static final Battery BATTERY = new Battery(1e-5, 0.25);
    private static final int DRAWS = 60_000;

    enum Storage {
        SIX_DIGITS(x -> round(x, 6)),
        FIFTEEN_DIGITS(x -> round(x, 15)),
        SINGLE_PRECISION(x -> (float) x),
        SINGLE_PRECISION_PRINTED(x -> Double.parseDouble(Float.toString((float) x))),
        DOUBLE(x -> x);

        @SuppressWarnings("ImmutableEnumChecker") // They are pure functions.
        final DoubleUnaryOperator store;

        Storage(DoubleUnaryOperator store) {
            this.store = store;
        }
    }

    static Stream<Arguments> cases() {
        return Stream.<Conjugate<?>>of(
                        new GammaPoisson(0.001, 1),
                        new NormalNormal(1234.5678, 0.1),
                        new BetaBinomial(0.05, 0.05),
                        new ParetoUniform(30, 5.6823456),
                        new NormalGamma(1234.5678, 100, 20, 20),
                        new DirichletMultinomial(List.of("a", "b", "c"), 0.3, 2, 0.1),
                        new DirichletMultinomial(List.of("a", "b"), 0.01, 40),
                        new MultivariateNormal(List.of("a", "b"), 100, 2, 6, 1))
                .flatMap(posterior -> Arrays.stream(Storage.values()).map(storage -> Arguments.of(posterior, storage)));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void rightDrawsPass(Conjugate<?> posterior, Storage storage) {
        Judgement judgement = judge(posterior, Draws.independent(stored(posterior, storage.store)));
        assertThat(judgement.verdict()).as(judgement.reason()).isEqualTo(Verdict.PASS);
    }

    @Test
    void fixedDecimalsThatRoundToZeroPassAsChainsAndWithWeights() {
        var posterior = new GammaPoisson(0.2, 1);
        double[] draws = stored(posterior, x -> Math.rint(x * 1000) / 1000)[0];
        assertThat(judge(posterior, Draws.chains(draws)).verdict()).isEqualTo(Verdict.PASS);
        assertThat(judge(posterior, Draws.weighted(new double[DRAWS], draws)).verdict())
                .isEqualTo(Verdict.PASS);
    }

    @Test
    void theResolutionIsNoFinerThanTheRounding() {
        var posterior = new NormalNormal(1234.5678, 0.1);
        assertThat(judge(posterior, Draws.independent(stored(posterior, x -> round(x, 6))))
                        .resolution())
                .isBetween(0.085, 0.1);
        assertThat(judge(posterior, Draws.independent(stored(posterior, x -> round(x, 5))))
                        .toString())
                .startsWith("INCONCLUSIVE: the values are rounded");
    }

    @Test
    void roundingHidesNoFault() {
        double[][] shifted = stored(new NormalNormal(1234.58, 0.1), x -> round(x, 6));
        assertThat(judge(new NormalNormal(1234.5678, 0.1), Draws.independent(shifted))
                        .verdict())
                .isEqualTo(Verdict.FAIL);
        double[][] wrongShape = stored(new GammaPoisson(0.0012, 1), x -> round(x, 6));
        assertThat(judge(new GammaPoisson(0.001, 1), Draws.independent(wrongShape))
                        .verdict())
                .isEqualTo(Verdict.FAIL);
    }

    /** In one draw of 250 the sd is so small that x rounds to 1, which taken as it stands is 3 sd too low. */
    @Test
    void aFewCoarseDrawsAmongFineOnesAreFound() {
        var rng = new Random(1);
        Truth truth = Pivots.on(Support.reals(2))
                .with("u", UniformContinuousDistribution.of(0, 1), v -> v[0])
                .with("z", NormalDistribution.of(0, 1), v -> (v[1] - 1.000000003) / (v[0] < 0.004 ? 1e-9 : 1));
        double[] u = rng.doubles(DRAWS).toArray();
        double[] x = Arrays.stream(u)
                .map(at -> round(1.000000003 + rng.nextGaussian() * (at < 0.004 ? 1e-9 : 1), 9))
                .toArray();
        Judgement judgement = BATTERY.judge(truth, Draws.independent(u, x));
        assertThat(judgement.verdict()).as(judgement.reason()).isEqualTo(Verdict.PASS);
    }

    /** The second share adds nothing to the first, so one draw in seven has the same six digits as an earlier one. */
    @Test
    void twoSharesThatRoundAlikeByChanceAreNotTakenForCopies() {
        var posterior = new DirichletMultinomial(List.of("a", "b"), 30, 40);
        Judgement judgement = judge(posterior, Draws.independent(stored(posterior, x -> Math.rint(x * 1e6) / 1e6)));
        assertThat(judgement.verdict()).as(judgement.reason()).isEqualTo(Verdict.PASS);
    }

    @Test
    void aPivotLostToUnderflowIsInconclusive() {
        var posterior = new NormalGamma(0, 1, 0.001, 1);
        assertThat(judge(posterior, Draws.independent(stored(posterior, x -> x)))
                        .toString())
                .startsWith("INCONCLUSIVE")
                .contains("lost a pivot");
    }

    @Test
    void aPosteriorTooCollinearForDoublesIsInconclusive() {
        double[][] root = {{1, 1e8}, {0, 1}};
        var posterior = MultivariateNormal.restore(List.of("a", "b"), new double[2], 1, 30, root);
        assertThat(judge(posterior, Draws.independent(stored(posterior, x -> x)))
                        .verdict())
                .isEqualTo(Verdict.INCONCLUSIVE);
    }

    static Stream<Arguments> ruinedByStorage() {
        DoubleUnaryOperator twoDecimals = x -> x > 1e15 ? x : Math.rint(100 * x) / 100;
        return Stream.of(
                Arguments.of(new InverseGammaNormal(0.05, 4), Storage.SINGLE_PRECISION.store),
                Arguments.of(new InverseGammaNormal(100, 0.1), twoDecimals),
                Arguments.of(new ParetoUniform(0.05, 2), twoDecimals),
                Arguments.of(
                        new DirichletMultinomial(List.of("a", "b", "c", "d"), 0.05, 0.05, 0.05, 0.05), twoDecimals),
                Arguments.of(
                        MultivariateNormal.restore(
                                List.of("a", "b"), new double[2], 1, 1e4, new double[][] {{1, 100}, {0, 1}}),
                        Storage.SIX_DIGITS.store));
    }

    @ParameterizedTest
    @MethodSource("ruinedByStorage")
    void storageThatRuinsDrawsIsNoFaultOfTheSampler(Conjugate<?> posterior, DoubleUnaryOperator store) {
        Judgement judgement = judge(posterior, Draws.independent(stored(posterior, store)));
        assertThat(judgement.verdict()).as(judgement.reason()).isNotEqualTo(Verdict.FAIL);
    }

    @ParameterizedTest
    @MethodSource("ordinaryProblems")
    void theFarTailsOfAProposalDoNotFailItsStoredDraws(Posed problem) {
        Draws draws = SamplerKind.IMPORTANCE.plan(problem, 20_000, 1, 1);
        double[][] columns =
                IntStream.range(0, draws.parameters()).mapToObj(draws::values).toArray(double[][]::new);
        Judgement judgement = BATTERY.judge(problem.truth(), Draws.weighted(draws.logWeights(), columns));
        assertThat(judgement.verdict()).as(judgement.reason()).isEqualTo(Verdict.PASS);
    }

    static Stream<Posed> ordinaryProblems() {
        return Catalogue.models().stream().map(model -> model.ordinary().pose());
    }

    @Test
    void sharesThatDoNotSumToOneAndIndefiniteMatricesFail() {
        var shares = new DirichletMultinomial(List.of("a", "b"), 3, 4);
        assertThat(judge(shares, Draws.independent(stored(shares, x -> 0.9 * x)))
                        .reason())
                .contains("which sum to");
        var vectors = new MultivariateNormal(List.of("a", "b"), 0, 1, 6, 1);
        double[][] columns = stored(vectors, x -> round(x, 6));
        columns[3][5] = 2 * Math.sqrt(columns[2][5] * columns[4][5]);
        assertThat(judge(vectors, Draws.independent(columns)).reason()).contains("outside the support");
    }

    private static Judgement judge(Conjugate<?> posterior, Draws draws) {
        return BATTERY.judge(Truth.of(posterior), draws);
    }

    private static double[][] stored(Conjugate<?> posterior, DoubleUnaryOperator store) {
        double[][] columns = new double[posterior.marginals().size()][DRAWS];
        posterior.fill(Chunks.stream(1, 0), columns, DRAWS);
        return Arrays.stream(columns)
                .map(column -> Arrays.stream(column).map(store).toArray())
                .toArray(double[][]::new);
    }

    private static double round(double x, int digits) {
        return BigDecimal.valueOf(x).round(new MathContext(digits)).doubleValue();
    }
}
