package dev.conjugate.core.decision;

import static dev.conjugate.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.conjugate.core.Conjugate;
import dev.conjugate.core.Effort;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.hierarchy.Copies;
import dev.conjugate.core.model.BetaBinomial;
import dev.conjugate.core.model.GammaPoisson;
import dev.conjugate.core.model.InverseGammaNormal;
import dev.conjugate.core.model.Mixture;
import dev.conjugate.core.model.NormalGamma;
import dev.conjugate.core.model.NormalNormal;
import dev.conjugate.core.model.ParetoUniform;
import dev.conjugate.core.summary.Counts;
import dev.conjugate.core.summary.Trials;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A share of choices may be 5.5 standard errors off, so the whole class raises a false alarm with probability below 1e-5. */
class ThompsonTest {
    private static final int CHOICES = Effort.of(100_000);

    private final UniformRandomProvider rng = RandomSource.XO_SHI_RO_256_PP.create(16L);

    /** With shapes near 0.001, half of the draws or more round to 0 or 1, or overflow. */
    static Stream<List<? extends Conjugate<?>>> arms() {
        return Stream.of(
                List.of(
                        new BetaBinomial(1, 1),
                        new BetaBinomial(3, 2),
                        new BetaBinomial(0.5, 1.5),
                        new BetaBinomial(60, 40)),
                List.of(new BetaBinomial(1e-3, 1e-3), new BetaBinomial(3e-3, 2e-4), new BetaBinomial(2, 2)),
                List.of(new BetaBinomial(1e-4, 5), new BetaBinomial(4e-4, 5)),
                List.of(new BetaBinomial(5, 1e-4), new BetaBinomial(5, 4e-4)),
                List.of(new BetaBinomial(1e15, 1), new BetaBinomial(1e15, 2), new BetaBinomial(3e14, 0.7)),
                List.of(new BetaBinomial(1e14, 3e14), new BetaBinomial(1e14 + 1e7, 3e14)),
                List.of(new GammaPoisson(1, 1), new GammaPoisson(0.3, 0.2), new GammaPoisson(40, 30)),
                List.of(new GammaPoisson(1e-4, 1), new GammaPoisson(3e-4, 7)),
                List.of(new GammaPoisson(2, 2e200), new GammaPoisson(3, 2e200)),
                List.of(new InverseGammaNormal(2, 3), new InverseGammaNormal(9, 12)),
                List.of(new InverseGammaNormal(1e-4, 3), new InverseGammaNormal(3e-4, 1)),
                List.of(new ParetoUniform(3, 1), new ParetoUniform(8, 1.1)),
                List.of(new ParetoUniform(1e-4, 1), new ParetoUniform(3e-4, 2)),
                List.of(new NormalNormal(-1, 2), new NormalNormal(0, 0.1), new NormalNormal(0.2, 1)),
                List.of(new NormalGamma(0, 1, 0.5, 1), new NormalGamma(1, 9, 4, 2)),
                List.of(mixture(0.3, 1e-3), mixture(0.8, 4e-3)));
    }

    private static Mixture<Trials, BetaBinomial> mixture(double weight, double shape) {
        return Mixture.of(
                new double[] {weight, 1 - weight}, List.of(new BetaBinomial(20, 30), new BetaBinomial(shape, shape)));
    }

    private static Thompson<?, ?> bandit(List<? extends Conjugate<?>> arms, Goal goal) {
        return Thompson.restore(Map.of(
                "model", arms.get(0).getClass().getSimpleName(),
                "goal", goal.name(),
                "prior", arms.get(0).state(),
                "arms", arms.stream().map(Conjugate::state).toList()));
    }

    private static List<Continuous> laws(List<? extends Conjugate<?>> arms) {
        return arms.stream()
                .map(arm -> arm.marginals().get(0).law().orElseThrow())
                .toList();
    }

    private void assertShares(Thompson<?, ?> bandit, double... expected) {
        double[] counts = new double[expected.length];
        for (int i = 0; i < CHOICES; i++) {
            counts[bandit.choose(rng)]++;
        }
        for (int arm = 0; arm < expected.length; arm++) {
            double p = expected[arm];
            assertThat(counts[arm] / CHOICES)
                    .as("arm " + arm)
                    .isCloseTo(p, within(5.5 * Math.sqrt(p * (1 - p) / CHOICES)));
        }
    }

    @ParameterizedTest
    @MethodSource("arms")
    void anArmIsChosenWithTheProbabilityThatQuadratureGivesIt(List<? extends Conjugate<?>> arms) {
        for (Goal goal : Goal.values()) {
            Ranking exact = Ranking.of(laws(arms), goal);
            assertShares(
                    bandit(arms, goal),
                    IntStream.range(0, arms.size())
                            .mapToDouble(exact::probabilityBest)
                            .toArray());
        }
    }

    @Test
    void armsWhoseDrawsAreAllEqualShareTheChoices() {
        var high = new BetaBinomial(3e40, 1e40);
        var low = new BetaBinomial(1e40, 1e40);
        assertShares(
                bandit(List.of(low, low, high, low, high, high), Goal.HIGHEST), 0, 0, 1.0 / 3, 0, 1.0 / 3, 1.0 / 3);
    }

    @Test
    void armsWithImproperBeliefsAreTriedFirst() {
        for (Goal goal : Goal.values()) {
            var bandit = Thompson.of(GammaPoisson.reference(), 3, goal);
            bandit.update(1, Counts.of(4, 2));
            assertShares(bandit, 0.5, 0, 0.5);
        }
    }

    @ParameterizedTest
    @MethodSource("arms")
    void choosingAndDrawingAllocateNothing(List<? extends Conjugate<?>> arms) {
        Thompson<?, ?> bandit = bandit(arms, Goal.HIGHEST);
        Continuous law = laws(arms).get(0);
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // Classes are loaded when a rare branch is first taken, so the least of several rounds counts.
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 10; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 1000; i++) {
                bandit.choose();
                bandit.choose(rng);
                law.draw(rng);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    /** Over 400 other runs with forgetting, the least share was above 0.9. Without it the arm is 25 sds behind. */
    @Test
    void itFindsAnArmThatBecameTheBestOnlyIfItForgets() {
        assertThat(lateShareOfTheNewBest(0.9)).isGreaterThan(0.6);
        assertThat(lateShareOfTheNewBest(1)).isZero();
    }

    /** Arm 2 was clearly the worst, and now it is the best. */
    private double lateShareOfTheNewBest(double keep) {
        var bandit = Thompson.of(new BetaBinomial(1, 1), 3, Goal.HIGHEST);
        bandit.update(0, Trials.of(800, 4000));
        bandit.update(1, Trials.of(400, 4000));
        bandit.update(2, Trials.of(80, 4000));
        double[] rates = {0.2, 0.1, 0.4};
        int late = 0;
        for (int day = 0; day < 120; day++) {
            for (int visit = 0; visit < 100; visit++) {
                int arm = bandit.choose(rng);
                bandit.update(arm, Trials.of(rng.nextDouble() < rates[arm] ? 1 : 0, 1));
                late += day >= 100 && arm == 2 ? 1 : 0;
            }
            bandit.forget(keep);
        }
        return late / 2000.0;
    }

    @Test
    void forgettingLeadsBackToThePrior() {
        var bandit = Thompson.of(new BetaBinomial(2, 3), 2, Goal.HIGHEST);
        bandit.update(0, Trials.of(800, 1000));
        bandit.forget(0.25);
        assertThat(bandit.beliefs()).containsExactly(new BetaBinomial(202, 53), new BetaBinomial(2, 3));
        bandit.forget(1e-30);
        assertShares(bandit, 0.5, 0.5);
    }

    @Test
    void concurrentUpdatesLoseNothing() throws Exception {
        var bandit = Thompson.of(new BetaBinomial(1, 1), 3, Goal.HIGHEST);
        Callable<long[]> visits = () -> {
            long[] own = new long[3];
            for (int i = 0; i < 20_000; i++) {
                int arm = bandit.choose();
                bandit.update(arm, Trials.of(1, 3));
                own[arm]++;
                if (i % 10 == 0) {
                    bandit.forget(1);
                }
            }
            return own;
        };
        ExecutorService pool = Executors.newFixedThreadPool(4);
        List<Future<long[]>> counted = pool.invokeAll(Collections.nCopies(4, visits));
        pool.shutdown();
        for (int arm = 0; arm < 3; arm++) {
            double all = 0;
            for (Future<long[]> own : counted) {
                all += (double) own.get()[arm];
            }
            assertThat(bandit.beliefs().get(arm)).isEqualTo(new BetaBinomial(1 + all, 1 + 2 * all));
        }
    }

    @ParameterizedTest
    @MethodSource("arms")
    void aSavedBanditChoosesAsTheOriginal(List<? extends Conjugate<?>> arms)
            throws IOException, ClassNotFoundException {
        Thompson<?, ?> bandit = bandit(arms, Goal.LOWEST);
        for (Object copy : List.of(Copies.byJson(bandit), Copies.byStream(bandit))) {
            assertThat(copy).isEqualTo(bandit);
            assertThat(choices((Thompson<?, ?>) copy)).isEqualTo(choices(bandit));
        }
    }

    private static int[] choices(Thompson<?, ?> bandit) {
        UniformRandomProvider seeded = RandomSource.XO_SHI_RO_256_PP.create(1L);
        return IntStream.generate(() -> bandit.choose(seeded)).limit(100).toArray();
    }

    @Test
    void refusesWhatIsImpossibleAndStaysAsItWas() {
        var bandit = Thompson.of(new BetaBinomial(1, 1), 2, Goal.HIGHEST);
        Map<String, Object> state = bandit.state();
        assertRefused(() -> bandit.update(2, Trials.of(1, 1)), "arm must be from 0 to 1");
        assertRefused(() -> bandit.forget(0), "keep must be");
        assertThat(bandit.state()).isEqualTo(state);
        assertRefused(() -> Thompson.of(new BetaBinomial(1, 1), 0, Goal.HIGHEST), "the number of arms must be");
        assertRefused(() -> restoreWith(state, "arms", List.of()), "the number of arms must be");
        assertRefused(() -> restoreWith(state, "arms", List.of(Map.of("alpha", -1, "beta", 1))), "alpha must be");
        assertRefused(() -> restoreWith(state, "goal", "UP"), "goal must be");
        assertRefused(() -> restoreWith(state, "model", "java.lang.String"), "model must be");
        Map<String, Object> mixed =
                Thompson.of(mixture(0.5, 1), 1, Goal.HIGHEST).state();
        var other = Mixture.of(new double[] {1}, List.of(new GammaPoisson(1, 1)));
        assertRefused(() -> restoreWith(mixed, "arms", List.of(other.state())), "arms must be of the prior's form");
    }

    private static void restoreWith(Map<String, Object> state, String key, Object value) {
        Map<String, Object> changed = new HashMap<>(state);
        changed.put(key, value);
        Thompson.restore(changed);
    }
}
