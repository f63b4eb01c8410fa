package dev.conjugate.benchmarks;

import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Regime;
import dev.conjugate.validation.catalogue.SamplerKind;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** The models with an unknown scale, on one core. Each call starts from the rows, so quadrature and fit are included. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class ScaleBenchmark extends Defaults {
    @Param({"HIERARCHICAL_NORMAL", "HIERARCHICAL_BINOMIAL", "HIERARCHICAL_POISSON", "SEMICONJUGATE_REGRESSION"})
    public Catalogue model;

    @Param("1000000")
    public int draws;

    private Regime regime;
    private long seed;

    @Setup
    public void setUp() {
        regime = model.model().ordinary();
    }

    @Benchmark
    public void everyInterval(Blackhole used) {
        for (Marginal marginal : regime.pose().posterior().marginals()) {
            Continuous law = marginal.law().orElseThrow();
            used.consume(law.median());
            used.consume(law.interval(0.95));
            used.consume(law.highestDensityRegion(0.95));
        }
    }

    @Benchmark
    public Object exactDraws() {
        return SamplerKind.EXACT.plan(regime.pose(), draws, seed++, 1).mean(0);
    }

    @Benchmark
    public Object importanceDraws() {
        return SamplerKind.IMPORTANCE.plan(regime.pose(), draws, seed++, 1).mean(0);
    }
}
