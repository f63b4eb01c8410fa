package dev.conjugate.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.draws.Estimate;
import dev.conjugate.sampling.proposal.Proposal;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A sampler must refuse, or put the evidence and every mean within 5.5 standard errors. There are under 2,500 such
 * estimates, so if their errors are Normal, false alarms have probability below 1e-4 in all.
 */
class HardShapesTest {
    private static final double MOST_ERRORS = 5.5;
    private static final int SHAPES_PER_KIND = 20;
    private static final Sampler IMPORTANCE = new ImportanceSampler();
    private static final Sampler REJECTION = new RejectionSampler();
    // A million draws at a lower rate would take too long.
    private static final Sampler QUICK_REJECTION = new RejectionSampler().withMinimumAcceptance(0.1);

    /** The samplers take turns over the shapes of a kind, and each gives its first a million draws. */
    private record Run(Shape.Kind kind, int turn) {
        boolean isWeighted() {
            return turn % 2 == 0;
        }

        boolean isAnswered() {
            Sampler sampler = isWeighted() ? IMPORTANCE : turn == 1 ? QUICK_REJECTION : REJECTION;
            return answers(
                    sampler, Shape.random(kind, kind.name().hashCode() + turn), turn < 2 ? 1_000_000 : 1000, turn);
        }
    }

    @Test
    void randomShapesAreRightOrRefused() {
        List<Run> runs = Arrays.stream(Shape.Kind.values())
                .flatMap(kind -> IntStream.range(0, SHAPES_PER_KIND).mapToObj(turn -> new Run(kind, turn)))
                .toList();

        List<Run> answered = runs.parallelStream().filter(Run::isAnswered).toList();

        // Refusing is no way to pass: each sampler must answer five sixths of its shapes, and some of every kind.
        for (boolean weighted : new boolean[] {true, false}) {
            assertThat(answered)
                    .filteredOn(run -> run.isWeighted() == weighted)
                    .hasSizeGreaterThanOrEqualTo(runs.size() * 5 / 12)
                    .extracting(Run::kind)
                    .contains(Shape.Kind.values());
        }
    }

    static Stream<Named<Shape>> namedShapes() {
        var rng = new SplittableRandom(1);
        double[][] farApart = {new double[10], rng.doubles(10, -9, 9).toArray()};
        double[][] onDiagonal = {
            new double[10], rng.doubles(10).map(unused -> 10).toArray()
        };
        return Stream.of(
                        Shape.simplex(4),
                        Shape.ordered(6),
                        Shape.banana(2, 10, 0.1).rearranged(1, rng),
                        Shape.funnel(10, 3).rearranged(9, rng),
                        Shape.funnel(5, 3).rearranged(2, rng),
                        Shape.mixture("unequal modes 10", farApart, new double[] {1, 1}, 0.97, 0.03),
                        Shape.mixture("narrow second mode 10", onDiagonal, new double[] {1, 0.3}, 0.9, 0.1))
                .map(shape -> Named.of(shape.name(), shape));
    }

    @ParameterizedTest
    @MethodSource("namedShapes")
    void importanceSolvesTheNamedShapes(Shape shape) {
        assertSolved(shape, 100_000);
    }

    private static void assertSolved(Shape shape, long count) {
        Draws draws = IMPORTANCE.sample(shape.target(), count, 1);
        assertRight(draws, shape, 1);
        assertThat(draws.effectiveDraws()).as(shape.name()).isGreaterThan((double) count / 10);
    }

    @ParameterizedTest
    @ValueSource(longs = {1000, 10_000, 1_000_000})
    void classicShapesAreRightAtAnyCount(long count) {
        Stream.of(Shape.simplex(2), Shape.banana(2, 10, 0.1), Shape.funnel(10, 3), Shape.ordered(3))
                .parallel()
                .forEach(shape -> {
                    assertSolved(shape, count);
                    answers(count < 1_000_000 ? REJECTION : QUICK_REJECTION, shape, count, 1);
                });
    }

    @Test
    void orderedNormalsAreFoundWhateverTheirSignsAndUnits() {
        Shape ordered = Shape.ordered(5);
        // No point whose coordinates are of one size is in order here.
        double[] units = {1e-3, -100, 0.01, -1, 1000};
        double[] means = new double[units.length];
        Arrays.setAll(means, c -> units[c] * (ordered.means()[c] + 3));
        ToDoubleFunction<double[]> logDensity = v -> {
            double[] x = new double[v.length];
            Arrays.setAll(x, c -> v[c] / units[c] - 3);
            return ordered.logDensity().applyAsDouble(x);
        };
        assertSolved(new Shape("ordered, in mixed units", logDensity, means), 10_000);
    }

    @Test
    void theWideBaseOfASpikeIsCoveredThoughNoClimbEndsThere() {
        var rng = new SplittableRandom(56);
        double ratio = 2 * Math.pow(50, rng.nextDouble());
        double base = rng.nextDouble(0.02, 0.98);
        double[][] centres = {new double[6], rng.doubles(6, -0.5, 0.5).toArray()};
        assertSolved(Shape.mixture("spike", centres, new double[] {1, 1 / ratio}, base, 1 - base), 100_000);
    }

    @Test
    @Tag("long")
    void rejectionGivesUpWhenItsBudgetIsSpent() {
        Shape askew = Shape.funnel(14, 1.5).transformed(new SplittableRandom(1), false);
        var evaluations = new LongAdder();
        assertThatThrownBy(() -> REJECTION.plan(counting(askew, evaluations), 100_000, 1))
                .hasMessageContaining("rejection sampling would accept");
        // The budget is 1.8 million points. The search for modes comes before it, and a survey may overrun it.
        assertThat(evaluations.sum()).isLessThan(3_500_000);
    }

    /** The evidence and the mean of mu come from quadrature in high precision. */
    @Test
    void centredEightSchoolsAreSolvedThoughTheirDensityHasNoPeak() {
        Draws draws = IMPORTANCE.sample(
                centredSchools(
                        8, logTau -> Math.log(2 / (5 * Math.PI)) - Math.log1p(Math.exp(2 * logTau) / 25) + logTau),
                200_000,
                1);
        assertRight(draws.logEvidence().orElseThrow(), -31.3113473523, "log evidence");
        assertRight(draws.mean(0), 4.39682071, "mu");
        assertThat(draws.effectiveDraws()).isGreaterThan(20_000);
    }

    @Test
    void densitiesWithNoIntegralAreRefused() {
        // A flat prior on log tau puts infinite mass in the neck.
        Target endlessNeck = centredSchools(2, logTau -> 0);
        Target endlessRidge = Target.ofVector(Support.reals(2), v -> -(v[0] - v[1]) * (v[0] - v[1]));
        for (Target target : List.of(endlessNeck, endlessRidge)) {
            assertThatThrownBy(() -> IMPORTANCE.plan(target, 10_000, 1)).isInstanceOf(SamplingException.class);
        }
    }

    /** In mu, log tau and the effects of the first schools. */
    private static Target centredSchools(int schools, DoubleUnaryOperator ofLogTau) {
        double[] effects = {28, 8, -3, 7, -1, 1, 18, 12};
        double[] errors = {15, 10, 16, 11, 9, 11, 10, 18};
        double constant = -(schools + 0.5) * Math.log(2 * Math.PI)
                - Math.log(5)
                - Arrays.stream(errors, 0, schools).map(Math::log).sum();
        return Target.ofVector(Support.reals(2 + schools), v -> {
            double tau = Math.exp(v[1]);
            double squares = v[0] * v[0] / 25;
            for (int j = 0; j < schools; j++) {
                squares += Math.pow((v[2 + j] - v[0]) / tau, 2) + Math.pow((v[2 + j] - effects[j]) / errors[j], 2);
            }
            return constant + ofLogTau.applyAsDouble(v[1]) - schools * v[1] - squares / 2;
        });
    }

    @Test
    void anInterruptEndsTheFitWithinABlockAndStaysSet() {
        Shape shape = Shape.funnel(3, 3);
        var evaluations = new AtomicInteger();
        Target interrupting = Target.ofVector(Support.reals(3), v -> {
            if (evaluations.incrementAndGet() == 200_000) {
                Thread.currentThread().interrupt();
            }
            return shape.logDensity().applyAsDouble(v);
        });
        Throwable thrown =
                catchThrowable(() -> new ImportanceSampler().withThreads(1).plan(interrupting, 1000, 1));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(thrown).isInstanceOf(CancellationException.class).hasMessageContaining("interrupted");
        assertThat(evaluations).hasValueLessThan(200_000 + Points.CAPACITY);
    }

    @Test
    void threadsDoNotChangeAnAdaptedProposal() {
        Target target = Shape.banana(2, 10, 0.1).target();
        assertThat(new ImportanceSampler()
                        .withThreads(3)
                        .sample(target, 100_000, 1)
                        .mean(0))
                .isEqualTo(new ImportanceSampler()
                        .withThreads(1)
                        .sample(target, 100_000, 1)
                        .mean(0));
    }

    @Test
    void aLightRemoteModeWidensTheErrorOfAShortRunThatMissesIt() {
        Shape shape = Shape.mixture("remote", new double[][] {{0}, {200}}, new double[] {1, 1}, 0.998, 0.002);

        // One run in seven has no draw there.
        for (int seed = 0; seed < 20; seed++) {
            assertThat(answers(IMPORTANCE, shape, 1000, seed)).isTrue();
            assertThat(answers(REJECTION, shape, 1000, seed)).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1000, 1_000_000})
    void aUsersProposalIsRefusedOnlyIfItMissesMass(long count) {
        Shape normal = Shape.mixture("Normal", new double[][] {{0}}, new double[] {1}, 1);
        Shape twoModes = Shape.mixture("two modes", new double[][] {{0}, {300}}, new double[] {1, 1}, 0.998, 0.002);
        Proposal cutShort = Proposal.of(rng -> rng.nextDouble(-6, 1.5), x -> -Math.log(7.5));

        assertThat(answers(proposingNormal(2), normal, count, 1)).isTrue();
        assertThat(answers(proposingNormal(0.3), normal, count, 1)).isFalse();
        assertThat(answers(proposingNormal(2), twoModes, count, 1)).isFalse();
        assertThat(answers(new ImportanceSampler().withProposal(cutShort), normal, count, 1))
                .isFalse();
    }

    @Test
    void theChecksComeBeforeAnyDrawAndCostTheSameForAnyCount() {
        Shape shape = Shape.banana(2, 1, 0.3);
        for (Sampler sampler : List.of(IMPORTANCE, REJECTION)) {
            assertThat(evaluationsToPlan(sampler, shape, 1000))
                    .isGreaterThan(10_000)
                    .isEqualTo(evaluationsToPlan(sampler, shape, 1_000_000));
        }
    }

    private static long evaluationsToPlan(Sampler sampler, Shape shape, long count) {
        var evaluations = new LongAdder();
        sampler.plan(counting(shape, evaluations), count, 1);
        return evaluations.sum();
    }

    private static Target counting(Shape shape, LongAdder evaluations) {
        return Target.ofVector(Support.reals(shape.means().length), v -> {
            evaluations.increment();
            return shape.logDensity().applyAsDouble(v);
        });
    }

    private static Sampler proposingNormal(double sd) {
        var law = NormalDistribution.of(0, sd);
        return new ImportanceSampler()
                .withProposal(Proposal.of(rng -> law.createSampler(rng).sample(), law::logDensity));
    }

    /** Whether the sampler answers; fails if it does so wrongly. */
    private static boolean answers(Sampler sampler, Shape shape, long count, long seed) {
        Draws draws;
        try {
            draws = sampler.sample(shape.target(), count, seed);
        } catch (SamplingException refused) {
            return false;
        }
        assertRight(draws, shape, seed);
        return true;
    }

    private static void assertRight(Draws draws, Shape shape, long seed) {
        String run = shape.name() + ", " + draws.count() + " " + draws.kind() + " draws, seed " + seed;
        Estimate evidence = draws.logEvidence().orElseThrow();
        assertRight(evidence, 0, run + ": log evidence");
        // Or inflated errors would pass.
        assertThat(evidence.standardError()).as(run).isLessThan(1.1 / Math.sqrt(draws.effectiveDraws()));
        for (int p = 0; p < draws.parameters(); p++) {
            assertRight(draws.mean(p), shape.means()[p], run + ": mean " + p);
        }
    }

    private static void assertRight(Estimate estimate, double exact, String what) {
        assertThat(Math.abs(estimate.value() - exact) / estimate.standardError())
                .as("%s is %s, and should be %s", what, estimate, exact)
                .isLessThan(MOST_ERRORS);
    }
}
