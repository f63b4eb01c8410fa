package dev.conjugate.benchmarks;

import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Posed;
import dev.conjugate.validation.catalogue.SamplerKind;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Time on one core per effective or accepted draw, with the proposal's fit included. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class SamplingBenchmark extends Defaults {
    /** JMH reports the time per unit counted here beside the time per call. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.OPERATIONS)
    public static class Useful {
        public double effectiveDraws;

        @Setup(Level.Iteration)
        public void reset() {
            effectiveDraws = 0;
        }

        double count(Draws sample) {
            effectiveDraws += sample.effectiveDraws();
            return sample.mean(0).value();
        }
    }

    /** The conjugate models; {@link ScaleBenchmark} has the others. */
    @Param({
        "BETA_BINOMIAL",
        "GAMMA_POISSON",
        "NORMAL_NORMAL",
        "NORMAL_GAMMA",
        "NORMAL_INVERSE_GAMMA",
        "DIRICHLET_MULTINOMIAL",
        "BETA_NEGATIVE_BINOMIAL",
        "GAMMA_EXPONENTIAL",
        "GAMMA_WEIBULL",
        "GAMMA_GAMMA",
        "GAMMA_NORMAL",
        "INVERSE_GAMMA_NORMAL",
        "GAMMA_PARETO",
        "LOG_NORMAL",
        "PARETO_UNIFORM",
        "LINEAR_REGRESSION",
        "MULTIVARIATE_NORMAL"
    })
    public Catalogue model;

    @Param("5000000")
    public int draws;

    private Posed problem;
    private long seed;

    @Setup
    public void setUp() {
        problem = model.model().ordinary().pose();
    }

    @Benchmark
    public double exact(Useful useful) {
        return run(SamplerKind.EXACT, 1, useful);
    }

    @Benchmark
    public double importance(Useful useful) {
        return run(SamplerKind.IMPORTANCE, 1, useful);
    }

    @Benchmark
    public double importanceOnTwoThreads(Useful useful) {
        return run(SamplerKind.IMPORTANCE, 2, useful);
    }

    @Benchmark
    public double rejection(Useful useful) {
        return run(SamplerKind.REJECTION, 1, useful);
    }

    private double run(SamplerKind sampler, int threads, Useful useful) {
        return useful.count(sampler.plan(problem, draws, seed++, threads));
    }
}
