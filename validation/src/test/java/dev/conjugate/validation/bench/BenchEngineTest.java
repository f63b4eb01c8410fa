package dev.conjugate.validation.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.conjugate.core.distribution.Normal;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.support.Support;
import dev.conjugate.validation.problem.Problem;
import dev.conjugate.validation.problem.Truth;
import dev.conjugate.validation.score.Cost;
import dev.conjugate.validation.score.Outcome;
import dev.conjugate.validation.score.Outcome.Status;
import dev.conjugate.validation.score.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Right draws are judged in about ten benches here, each of which raises a false alarm with probability 0.001. */
class BenchEngineTest {
    private static final Problem NORMAL =
            Problem.of("normal", Target.of(Support.REAL, x -> -x * x / 2), Truth.of("x", Normal.of(0, 1)));

    private double now;

    @Test
    void aShortRunGrowsOnFreshSeedsWithinOneBudget() {
        Outcome outcome = run(BenchPlan.DEFAULT, request -> chains(request, 0.9, 1));

        assertThat(outcome.status()).isEqualTo(Status.PASS);
        List<Round> rounds = outcome.rounds();
        assertThat(rounds).hasSizeBetween(2, 3);
        assertThat(rounds.stream().map(Round::seed)).doesNotHaveDuplicates();
        assertThat(rounds.stream().mapToDouble(Round::alpha).sum()).isLessThan(0.001);
        assertThat(outcome.scored().orElseThrow().judgement().resolution()).isBetween(0.025, 0.05);
    }

    /** Antithetic chains, like those of NUTS, resolve a shift of 0.05 sd long before they resolve a width. */
    @ParameterizedTest
    @ValueSource(doubles = {0, -0.9})
    void drawsThatAreFivePercentTooWideAlwaysFail(double rho) {
        for (long seed = 1; seed <= 10; seed++) {
            // A problem has less of the level the more problems are run.
            var plan = new BenchPlan(16, 1000, 120, BenchPlan.DEFAULT.battery().split(seed % 2 == 0 ? 1 : 50), seed);
            Outcome outcome = run(plan, request -> chains(request, rho, 1.05));
            assertThat(outcome.status()).as(outcome.toString()).isEqualTo(Status.FAIL);
            assertThat(outcome.reason()).contains("too wide");
        }
    }

    @Test
    void aRoundThatCannotEndInTimeIsNotStarted() {
        List<Double> ends = new ArrayList<>();
        Outcome outcome = run(BenchPlan.DEFAULT, request -> {
            now += (double) request.draws() / 50;
            ends.add(now);
            return chains(request, 0.9, 1);
        });

        assertThat(ends).containsExactly(20.0, 100.0);
        assertThat(outcome.status()).isEqualTo(Status.INCONCLUSIVE);
        assertThat(outcome.reason()).endsWith("a longer round would not fit in the time limit of 120 s");
    }

    @Test
    void aLongCompilationIsNotExpectedAgain() {
        Outcome outcome = run(BenchPlan.DEFAULT, request -> {
            now += request.round() == 1 ? 90 : 1;
            Entrant.Output output = chains(request, 0.8, 1);
            return battery -> new Entrant.Judged(output.judge(battery).assessment(), Cost.ofTime(0.1, Cost.Clock.STAN));
        });

        assertThat(outcome.status()).isEqualTo(Status.PASS);
    }

    @Test
    void whatMoreDrawsCannotCureEndsEarly() {
        Outcome particles = run(
                BenchPlan.DEFAULT,
                request -> output(Draws.runs(new double[][][] {{chain(request.seed(), 4000, 0, 1)}})));
        Outcome deaf = run(BenchPlan.DEFAULT, request -> output(Draws.independent(chain(request.seed(), 2000, 0, 1))));
        Outcome stuck = run(BenchPlan.DEFAULT, request -> chains(request, 1 - 1e-9, 1));

        assertThat(List.of(particles, deaf, stuck)).extracting(Outcome::status).containsOnly(Status.INCONCLUSIVE);
        assertThat(particles.rounds()).hasSize(1);
        assertThat(deaf.reason()).endsWith("the sampler gave no more draws when asked for more");
        assertThat(stuck.rounds()).hasSize(2);
        assertThat(stuck.reason()).endsWith("the chains seem stuck");
    }

    @Test
    void runningOutOfTimeIsAnErrorOnlyInTheFirstRound() {
        IntFunction<Entrant> lateIn = round -> request -> {
            if (request.round() == round) {
                throw new NoDraws(NoDraws.Cause.OUT_OF_TIME, "it ran on", List.of());
            }
            return chains(request, 0.9, 1);
        };

        assertThat(run(BenchPlan.DEFAULT, lateIn.apply(1)).status()).isEqualTo(Status.ERROR);
        assertThat(run(BenchPlan.DEFAULT, lateIn.apply(2)).toString())
                .contains("INCONCLUSIVE", "in round 2, it ran on");
    }

    private Outcome run(BenchPlan plan, Entrant entrant) {
        return new BenchEngine(plan, line -> {}, () -> now)
                .run(List.of(new BenchEngine.Match("normal", () -> NORMAL, entrant)))
                .outcomes()
                .get(0);
    }

    private static Entrant.Output chains(Entrant.Request request, double rho, double sd) {
        return output(Draws.chains(IntStream.range(0, request.chains())
                .mapToObj(chain -> chain(Chunks.deriveSeed(request.seed(), chain), (int) request.draws(), rho, sd))
                .toArray(double[][]::new)));
    }

    private static Entrant.Output output(Draws draws) {
        return battery ->
                new Entrant.Judged(battery.assess(NORMAL.truth(), draws, OptionalDouble.empty()), Cost.UNKNOWN);
    }

    private static double[] chain(long seed, int length, double rho, double sd) {
        var gaussian = ZigguratSampler.NormalizedGaussian.of(Chunks.stream(seed, 0));
        double noise = sd * Math.sqrt(1 - rho * rho);
        return DoubleStream.iterate(sd * gaussian.sample(), x -> rho * x + noise * gaussian.sample())
                .limit(length)
                .toArray();
    }
}
