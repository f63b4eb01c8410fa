package dev.conjugate.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.conjugate.sampling.RejectionSampler;
import dev.conjugate.sampling.SamplingException;
import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.problem.LogDensity;
import dev.conjugate.validation.score.BenchResult;
import dev.conjugate.validation.score.Cost;
import dev.conjugate.validation.score.Outcome;
import dev.conjugate.validation.score.Outcome.Status;
import dev.conjugate.validation.score.Round;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** Three benches of right samplers, each of which raises a false alarm with probability 0.001. */
class BenchTest {
    private static final int WARM_UP = 300;

    private final List<String> progress = new ArrayList<>();

    /** Metropolis in one dimension, which adapts its step during the warm-up. */
    private static double[][] metropolis(LogDensity density, int draws, long seed, double power) {
        var random = new SplittableRandom(seed);
        double[][] chain = new double[draws][];
        double at = 0;
        double logDensity = density.at(at);
        double step = 1;
        for (int i = -WARM_UP; i < draws; i++) {

            double next = at + step * random.nextGaussian();
            double proposed = density.at(next);
            boolean moves = Math.log(random.nextDouble()) < power * (proposed - logDensity);
            if (moves) {
                at = next;
                logDensity = proposed;
            }
            if (i < 0) {
                step *= moves ? 1.06 : 0.955;
            } else {
                chain[i] = new double[] {at};
            }
        }
        return chain;
    }

    private Bench bench(String... names) {
        return Bench.of(names).withProgress(progress::add);
    }

    @Test
    void aRightChainPassesAndIsScoredWithItsWarmUp() {
        BenchResult result = bench("beta-binomial")
                .run((density, draws, seed) -> metropolis(density, draws, seed, 1))
                .assertPassed();

        Round last = result.outcomes().get(0).scored().orElseThrow();
        assertThat(last.cost().densities()).hasValue(16.0 * (double) (1 + WARM_UP + last.drawsPerChain()));
        assertThat(last.cost().gradients()).isEmpty();
        // The best random walk in one dimension is 23% efficient for the mean (Gelman, Roberts and Gilks 1996).
        assertThat(last.effectivePer(Cost::densities).orElseThrow()).isBetween(0.15, 0.3);
        assertThat(progress)
                .startsWith("[1/1] beta-binomial: round 1, 16 x 1,000 draws")
                .endsWith("[1/1] beta-binomial: PASS");
    }

    @Test
    void aWrongChainFailsWithAMessageThatSaysHow() {
        BenchResult result = bench("normal-normal")
                .run((density, draws, seed) -> metropolis(density, draws, seed, 1 / (1.05 * 1.05)));

        assertThatThrownBy(result::assertPassed)
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith("FAIL: 0 of 1 problem passed; 1 FAIL\nnormal-normal: FAIL: mu is ")
                .hasMessageContaining("too wide");
    }

    @Test
    void anErrorOrARefusalAffectsOnlyItsProblem() {
        var calls = new AtomicInteger();
        BenchResult result = bench("gamma-poisson", "normal-normal", "beta-binomial")
                .runOnTargets((target, count, seed) -> switch (calls.getAndIncrement()) {
                    case 0 -> throw new AssertionError("my own check");
                    case 1 -> throw new SamplingException("not for me");
                    default -> new RejectionSampler().withThreads(1).sample(target, count, seed);
                });

        assertThat(result.outcomes())
                .extracting(Outcome::status)
                .containsExactly(Status.ERROR, Status.SKIPPED, Status.PASS);
        assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(result.toString())
                .contains("AssertionError: my own check\n    at ", "BenchTest", "SKIPPED: not for me");
        assertThat(new BenchResult(result.outcomes().subList(1, 2)).verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(new BenchResult(result.outcomes().subList(1, 3)).verdict()).isEqualTo(Verdict.PASS);
    }

    @Test
    void aChainThatNeverEndsIsStopped() throws InterruptedException {
        var stopped = new CountDownLatch(1);
        BenchResult result = bench("normal-normal")
                .withTimeLimit(Duration.ofMillis(300))
                .run((density, draws, seed) -> {
                    try {
                        while (true) {
                            density.at(0);
                        }
                    } finally {
                        stopped.countDown();
                    }
                });

        assertThat(result.toString()).contains("ERROR: the sampler was still running at the time limit of 0.3 s");
        assertThat(stopped.await(1, TimeUnit.MINUTES)).isTrue();
    }
}
