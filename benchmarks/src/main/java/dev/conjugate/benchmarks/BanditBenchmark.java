package dev.conjugate.benchmarks;

import dev.conjugate.core.decision.Goal;
import dev.conjugate.core.decision.Thompson;
import dev.conjugate.core.model.BetaBinomial;
import dev.conjugate.core.summary.Trials;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.XoShiRo256PlusPlus;
import org.apache.commons.rng.sampling.distribution.AhrensDieterMarsagliaTsangGammaSampler;
import org.apache.commons.rng.sampling.distribution.ChengBetaSampler;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** Time to choose among ten Beta arms, beside two loops by hand over samplers of Commons RNG that are built beforehand. */
public class BanditBenchmark extends Defaults {
    private static final int ARMS = 10;

    private final UniformRandomProvider rng = new XoShiRo256PlusPlus(new long[] {0x9E3779B97F4A7C15L});
    private final Thompson<Trials, BetaBinomial> bandit = Thompson.of(new BetaBinomial(1, 1), ARMS, Goal.HIGHEST);
    private final ContinuousSampler[] betas = new ContinuousSampler[ARMS];
    private final ContinuousSampler[] successes = new ContinuousSampler[ARMS];
    private final ContinuousSampler[] failures = new ContinuousSampler[ARMS];

    @Setup
    public void setUp() {
        for (int arm = 0; arm < ARMS; arm++) {
            bandit.update(arm, Trials.of(100 + 3L * arm, 1000));
            BetaBinomial belief = bandit.beliefs().get(arm);
            betas[arm] = ChengBetaSampler.of(rng, belief.alpha(), belief.beta());
            successes[arm] = AhrensDieterMarsagliaTsangGammaSampler.of(rng, belief.alpha(), 1);
            failures[arm] = AhrensDieterMarsagliaTsangGammaSampler.of(rng, belief.beta(), 1);
        }
    }

    @Benchmark
    public int thompson() {
        return bandit.choose(rng);
    }

    @Benchmark
    public int commonsBetas() {
        int chosen = 0;
        double best = -1;
        for (int arm = 0; arm < ARMS; arm++) {
            double draw = betas[arm].sample();
            if (draw > best) {
                best = draw;
                chosen = arm;
            }
        }
        return chosen;
    }

    @Benchmark
    public int commonsGammas() {
        int chosen = 0;
        double best = -1;
        for (int arm = 0; arm < ARMS; arm++) {
            double odds = successes[arm].sample() / failures[arm].sample();
            if (odds > best) {
                best = odds;
                chosen = arm;
            }
        }
        return chosen;
    }
}
