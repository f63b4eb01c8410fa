package dev.conjugate.benchmarks;

import dev.conjugate.benchmarks.SamplingBenchmark.Useful;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.validation.catalogue.SamplerKind;
import dev.conjugate.validation.named.ModelSource;
import dev.conjugate.validation.named.ProblemList;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** The models with an unknown scale, on one core. Each call starts from the rows, so quadrature and fit are included. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class ScaleBenchmark extends Defaults {
    /** Any named problem of a catalogue model will do, such as rat-tumours. */
    @Param({"hierarchical-normal", "hierarchical-binomial", "hierarchical-poisson", "semiconjugate-regression"})
    public String problem;

    @Param("1000000")
    public int draws;

    private ModelSource source;
    private long seed;

    @Setup
    public void setUp() {
        source = (ModelSource) ProblemList.named(problem).source();
    }

    @Benchmark
    public void everyInterval(Blackhole used) {
        for (Marginal marginal : source.pose().posterior().marginals()) {
            Continuous law = marginal.law().orElseThrow();
            used.consume(law.median());
            used.consume(law.interval(0.95));
            used.consume(law.highestDensityRegion(0.95));
        }
    }

    @Benchmark
    public double exactDraws(Useful useful) {
        return useful.count(SamplerKind.EXACT.plan(source.pose(), draws, seed++, 1));
    }

    @Benchmark
    public double importanceDraws(Useful useful) {
        return useful.count(SamplerKind.IMPORTANCE.plan(source.pose(), draws, seed++, 1));
    }
}
