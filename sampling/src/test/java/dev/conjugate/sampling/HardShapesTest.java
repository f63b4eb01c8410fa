package dev.conjugate.sampling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.draws.Estimate;
import dev.conjugate.sampling.proposal.Proposal;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A sampler must refuse, or put the evidence and every mean within 5.5 standard errors. There are under 2,000 such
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

        // Refusing is no way to pass: each sampler must answer two thirds of its shapes, and some of every kind.
        for (boolean weighted : new boolean[] {true, false}) {
            assertThat(answered)
                    .filteredOn(run -> run.isWeighted() == weighted)
                    .hasSizeGreaterThanOrEqualTo(runs.size() / 3)
                    .extracting(Run::kind)
                    .contains(Shape.Kind.values());
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1000, 10_000, 1_000_000})
    void classicShapesAreRightOrRefused(long count) {
        Sampler rejection = count < 1_000_000 ? REJECTION : QUICK_REJECTION;
        List<Shape> answered = Stream.of(
                        Shape.simplex(2), Shape.banana(2, 10, 0.1), Shape.funnel(10, 3), Shape.ordered(3))
                .parallel()
                .filter(shape -> {
                    boolean byImportance = answers(IMPORTANCE, shape, count, 1);
                    return answers(rejection, shape, count, 1) || byImportance;
                })
                .toList();

        assertThat(answered).extracting(Shape::name).contains("simplex 2", "ordered 3");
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
        Target counting = Target.ofVector(Support.reals(shape.means().length), v -> {
            evaluations.increment();
            return shape.logDensity().applyAsDouble(v);
        });
        sampler.plan(counting, count, 1);
        return evaluations.sum();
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
        String run = shape.name() + ", " + count + " " + draws.kind() + " draws, seed " + seed;
        Estimate evidence = draws.logEvidence().orElseThrow();
        assertRight(evidence, 0, run + ": log evidence");
        // Or inflated errors would pass.
        assertThat(evidence.standardError()).as(run).isLessThan(1.1 / Math.sqrt(draws.effectiveDraws()));
        for (int p = 0; p < draws.parameters(); p++) {
            assertRight(draws.mean(p), shape.means()[p], run + ": mean " + p);
        }
        return true;
    }

    private static void assertRight(Estimate estimate, double exact, String what) {
        assertThat(Math.abs(estimate.value() - exact) / estimate.standardError())
                .as("%s is %s, and should be %s", what, estimate, exact)
                .isLessThan(MOST_ERRORS);
    }
}
