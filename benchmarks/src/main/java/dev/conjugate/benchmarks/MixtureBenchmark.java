package dev.conjugate.benchmarks;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.model.BetaBinomial;
import dev.conjugate.core.model.Mixture;
import dev.conjugate.core.summary.Trials;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;

/** Time to update a robust Beta prior of two components, alone and with the posterior's median and both intervals. */
public class MixtureBenchmark extends Defaults {
    private final Mixture<Trials, BetaBinomial> prior =
            Mixture.of(new double[] {0.8, 0.2}, List.of(new BetaBinomial(11, 32), new BetaBinomial(1, 1)));
    private final Trials data = Trials.of(13, 20);

    @Benchmark
    public Object update() {
        return prior.update(data);
    }

    @Benchmark
    public Object summaries() {
        Continuous p = prior.update(data).law(BetaBinomial::p);
        return List.of(p.median(), p.interval(0.95), p.highestDensityRegion(0.95));
    }
}
