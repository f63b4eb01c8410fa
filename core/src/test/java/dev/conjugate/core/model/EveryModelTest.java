package dev.conjugate.core.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.conjugate.core.Conjugate;
import dev.conjugate.core.Digits;
import dev.conjugate.core.Effort;
import dev.conjugate.core.ImproperException;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.Reducer;
import dev.conjugate.core.Summary;
import dev.conjugate.core.summary.Moments;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** The identities that any conjugate model must satisfy, on seeded random data. */
@ParameterizedClass(name = "{0}")
@MethodSource("dev.conjugate.core.model.Families#all")
class EveryModelTest<S extends Summary<S>, A extends Reducer<S>, M extends Conjugate<S>> {
    private static final int TRIES = Effort.of(40);
    private static final int DRAWS = Effort.of(40_000);

    private final UniformRandomProvider rng = RandomSource.XO_SHI_RO_256_PP.create(20_240_229L);
    private final Family<S, A, M> family;
    private final M prior;

    EveryModelTest(Family<S, A, M> family) {
        this.family = family;
        prior = family.ordinaryPrior();
    }

    @Test
    void batchEqualsOneByOneThroughSavedAndImproperStates() {
        for (int i = 0; i < TRIES; i++) {
            List<double[]> rows = family.rows(rng, 12);
            for (M start : List.of(prior, family.reference())) {
                M belief = start;
                for (double[] row : rows) {
                    belief = family.restore().apply(family.update(belief, family.summary(List.of(row))));
                }
                family.assertSame(belief, family.update(start, family.summary(rows)));
            }
        }
    }

    @Test
    void summariesMergeInAnyOrder() {
        for (int i = 0; i < TRIES; i++) {
            List<double[]> rows = family.rows(rng, 12);
            List<S> parts = new ArrayList<>(List.of(family.summary(List.of())));
            rows.forEach(row -> parts.add(family.summary(List.of(row))));
            while (parts.size() > 1) {
                S first = parts.remove(rng.nextInt(parts.size()));
                parts.add(first.merge(parts.remove(rng.nextInt(parts.size()))));
            }
            assertSameData(parts.get(0), family.summary(rows));
        }
    }

    @Test
    void aParallelStreamOfManyRowsEqualsOneAccumulator() {
        List<double[]> rows = family.rows(rng, Effort.of(9000));
        S collected = rows.parallelStream()
                .collect(Reducer.collector(
                        family.accumulator(), (all, row) -> family.adder().add(all, row, 1)));
        assertSameData(collected, family.summary(rows));
    }

    @Test
    void repeatEqualsCopies() {
        List<double[]> copies = new ArrayList<>();
        A repeated = family.accumulator().get();
        for (double[] row : family.rows(rng, 12)) {
            int repeat = rng.nextInt(4);
            copies.addAll(Collections.nCopies(repeat, row));
            family.adder().add(repeated, row, repeat);
        }
        assertSameData(repeated.summary(), family.summary(copies));
    }

    @Test
    void evidenceFollowsTheChainRule() {
        for (int i = 0; i < TRIES; i++) {
            S first = family.summary(family.rows(rng, rng.nextInt(8)));
            S second = family.summary(family.rows(rng, rng.nextInt(8)));
            double inTurn = prior.logEvidence(first) + prior.update(first).logEvidence(second);
            Digits.assertLogClose(inTurn, prior.logEvidence(first.merge(second)), 1e-10);
        }
    }

    @Test
    void bayesIdentityHoldsAtAnyPoint() {
        for (int i = 0; i < TRIES; i++) {
            List<double[]> rows = family.rows(rng, rng.nextInt(1, 10));
            M posterior = family.update(prior, family.summary(rows));
            double[] theta = Arrays.stream(draws(posterior.discount(0.8, prior), 1))
                    .mapToDouble(column -> column[0])
                    .toArray();
            double likelihood = rows.stream()
                    .mapToDouble(row -> family.logLikelihood().applyAsDouble(row, theta))
                    .sum();
            double evidence = likelihood
                    + family.logDensity().applyAsDouble(prior, theta)
                    - family.logDensity().applyAsDouble(posterior, theta);
            Digits.assertLogClose(prior.logEvidence(family.summary(rows)), evidence, 1e-9);
        }
    }

    @Test
    void thePredictiveOfARowIsItsEvidence() {
        for (double[] row : family.rows(rng, TRIES)) {
            M belief = family.update(prior, family.summary(family.rows(rng, rng.nextInt(6))));
            Digits.assertLogClose(
                    family.logPredictive().applyAsDouble(belief, row),
                    belief.logEvidence(family.summary(List.of(row))),
                    1e-9);
        }
    }

    @Test
    void noDataChangesNothing() {
        S nothing = family.summary(List.of());
        assertThat(prior.update(nothing)).isEqualTo(prior).hasSameHashCodeAs(prior);
        assertThat(prior.logEvidence(nothing)).isCloseTo(0, within(1e-15));
        assertThat(family.reference().update(nothing)).isEqualTo(family.reference());
    }

    @Test
    void beliefsAndSummariesSurviveSerialisation() throws IOException, ClassNotFoundException {
        S data = family.summary(family.rows(rng, 8));
        M posterior = family.update(prior, data);
        assertThat(copy(posterior)).isEqualTo(posterior).isNotEqualTo(prior);
        assertThat(family.restore().apply(posterior)).isEqualTo(posterior);
        assertThat(prior.update(copy(data))).isEqualTo(posterior);
        assertThat(prior.logEvidence(copy(data))).isEqualTo(prior.logEvidence(data));
    }

    /**
     * By the Dvoretzky-Kiefer-Wolfowitz inequality, a marginal's cdf is off by 3.2 / sqrt(n) with probability under 3e-9. With
     * under 50 marginals in all, the false-alarm rate is below 2e-7.
     */
    @Test
    void drawsFollowTheMarginals() {
        M posterior = family.update(prior, family.summary(family.rows(rng, 3)));
        double[][] columns = draws(posterior, DRAWS);
        for (int k = 0; k < columns.length; k++) {
            double[] column = columns[k];
            Marginal marginal = posterior.marginals().get(k);
            marginal.law().ifPresent(law -> {
                for (double p : new double[] {0.02, 0.1, 0.25, 0.5, 0.75, 0.9, 0.98}) {
                    double edge = law.inverseCumulativeProbability(p);
                    double below = (double)
                                    Arrays.stream(column).filter(x -> x <= edge).count()
                            / DRAWS;
                    assertThat(below).as(marginal.name()).isCloseTo(p, within(3.2 / Math.sqrt(DRAWS)));
                }
            });
        }
    }

    /**
     * The mean likelihood of a row over joint draws is its evidence, which independent marginals would miss. The bound is
     * 6 standard errors: a false-alarm rate near 4e-8 over all models, in the Normal approximation.
     */
    @Test
    void drawsGiveTheEvidenceOfANewRow() {
        M posterior = family.update(prior, family.summary(family.rows(rng, 6)));
        double[] row = family.randomRow().apply(rng);
        double[][] columns = draws(posterior, DRAWS);
        double logEvidence = posterior.logEvidence(family.summary(List.of(row)));
        var ratios = new Moments.Accumulator();
        for (int i = 0; i < DRAWS; i++) {
            int draw = i;
            double[] theta =
                    Arrays.stream(columns).mapToDouble(column -> column[draw]).toArray();
            ratios.add(Math.exp(family.logLikelihood().applyAsDouble(row, theta) - logEvidence));
        }
        double error = Math.sqrt(ratios.summary().sumOfSquares()) / DRAWS;
        assertThat(ratios.summary().mean()).isCloseTo(1, within(6 * error + 1e-12));
    }

    @Test
    void keepingAQuarterOfRowsSeenFourTimesIsSeeingThemOnce() {
        for (M original : List.of(prior, family.reference())) {
            S once = family.summary(family.rows(rng, 20));
            M posterior = family.update(original, once.merge(once).merge(once.merge(once)));
            family.assertSame(family.discount(posterior, 0.25, original), family.update(original, once));
            assertThat(posterior.discount(1, original)).isEqualTo(posterior);
        }
    }

    @Test
    void anIdleBeliefReturnsToItsOriginalPrior() {
        M belief = family.update(prior, family.summary(family.rows(rng, 20)));
        M expected = belief instanceof ParetoUniform bounded
                ? family.prior().apply(new double[] {family.ordinary()[0], bounded.minimum()})
                : prior;
        for (int day = 0; day < 10_000; day++) {
            belief = family.discount(belief, 0.9, prior);
        }
        assertThat(family.hyperparameters().apply(belief))
                .containsExactly(family.hyperparameters().apply(expected), within(1e-12));
    }

    @Test
    void aBeliefIdleUnderTheReferencePriorCanStillBeSavedAndUpdated() {
        M reference = family.reference();
        S data = family.summary(family.rows(rng, 20));
        M belief = family.update(reference, data);
        for (int day = 0; day < 3000; day++) {
            belief = family.restore().apply(family.discount(belief, 0.2, reference));
        }
        family.assertSame(family.update(belief, data), family.update(reference, data));
    }

    @Test
    void discountingRefusesAShareOutsideItsRange() {
        M posterior = family.update(prior, family.summary(family.rows(rng, 20)));
        for (double keep : new double[] {0, 1.5, Double.NaN}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> posterior.discount(keep, prior))
                    .withMessageStartingWith("keep must be");
        }
    }

    @Test
    void anImproperReferencePriorIsRefusedUntilItHasData() {
        M reference = family.reference();
        S data = family.summary(family.rows(rng, 12));
        assertThat(reference.update(data).isProper()).isTrue();
        assertThat(reference.isProper())
                .isEqualTo(reference instanceof BetaBinomial || reference instanceof DirichletMultinomial);
        if (!reference.isProper()) {
            assertThat(reference.discount(0.5, reference)).isEqualTo(reference);
            assertThatThrownBy(reference::marginals)
                    .isInstanceOf(ImproperException.class)
                    .hasMessageContaining("needs");
            assertThatThrownBy(() -> reference.logEvidence(data)).isInstanceOf(ImproperException.class);
            assertThatThrownBy(() -> reference.fill(rng, new double[9][1], 1)).isInstanceOf(ImproperException.class);
            assertThatThrownBy(() -> family.logPredictive()
                            .applyAsDouble(reference, family.randomRow().apply(rng)))
                    .isInstanceOf(ImproperException.class);
        }
    }

    @Test
    void noHyperparameterMayBeNanOrInfinite() {
        for (int i = 0; i < family.ordinary().length; i++) {
            for (double bad : new double[] {Double.NaN, Double.POSITIVE_INFINITY}) {
                double[] values = family.ordinary().clone();
                values[i] = bad;
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> family.prior().apply(values))
                        .withMessageContaining("but was " + bad);
            }
        }
    }

    @Test
    void aRefusedRowLeavesTheAccumulatorAsItWas() {
        List<double[]> rows = family.rows(rng, 5);
        A all = family.accumulator().get();
        rows.forEach(row -> family.adder().add(all, row, 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> family.adder().add(all, rows.get(0), -1))
                .withMessage("repeat must be at least 0, but was -1");
        assertSameData(all.summary(), family.summary(rows));
    }

    private void assertSameData(S actual, S expected) {
        family.assertSame(family.update(prior, actual), family.update(prior, expected));
        Digits.assertLogClose(prior.logEvidence(actual), prior.logEvidence(expected), 1e-10);
    }

    private double[][] draws(Conjugate<S> belief, int count) {
        double[][] columns = new double[belief.marginals().size()][count];
        belief.fill(rng, columns, count);
        return columns;
    }

    @SuppressWarnings("unchecked") // it reads what it just wrote
    private static <T> T copy(T value) throws IOException, ClassNotFoundException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        return (T) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    @Test
    void aBeliefShowsItsNameAndHyperparameters() {
        M posterior = family.update(prior, family.summary(family.rows(rng, 3)));
        assertThat(posterior.toString())
                .startsWith(family + "[")
                .contains(posterior.state().entrySet().stream()
                        .map(Object::toString)
                        .toList());
        assertThat(posterior.hashCode()).isNotEqualTo(prior.hashCode());
    }

    /** An object for each row would show in every pass. What the JVM makes once, as it links and compiles, does not. */
    @Test
    void anAccumulatorAllocatesNothingPerRow() {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        double[][] rows = family.rows(rng, 50).toArray(double[][]::new);
        A all = family.accumulator().get();
        long least = Long.MAX_VALUE;
        for (int pass = 0; pass < 10; pass++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (double[] row : rows) {
                family.adder().add(all, row, 1);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }
}
