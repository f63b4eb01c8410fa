package dev.conjugate.benchmarks;

import dev.conjugate.core.decision.Goal;
import dev.conjugate.core.decision.Ranking;
import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.model.BetaBinomial;
import dev.conjugate.core.model.GammaPoisson;
import dev.conjugate.core.model.LinearRegression;
import dev.conjugate.core.model.Mixture;
import dev.conjugate.core.summary.Counts;
import dev.conjugate.core.summary.Scatter;
import dev.conjugate.core.summary.Trials;
import dev.conjugate.sampling.ImportanceSampler;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.support.Support;
import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Posed;
import dev.conjugate.validation.catalogue.SamplerKind;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Time per call of the other features, each at a size and at ten times that size. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class ScalingBenchmark extends Defaults {
    @Param({"1", "10"})
    public int scale;

    private final Target lambda = Target.of(Support.POSITIVE, x -> -x * x * x);
    private Posed small;
    private long[] counts;
    private double[][] table;
    private List<Beta> groups;
    private Mixture<Trials, BetaBinomial> mixture;
    private long seed;

    @Setup
    public void setUp() {
        UniformRandomProvider rng = Chunks.stream(1, 0);
        small = Catalogue.NORMAL_GAMMA.model().ordinary().pose();
        counts = rng.longs(100_000L * scale, 0, 200).toArray();
        table = Stream.generate(() -> rng.doubles(6).toArray())
                .limit(100_000L * scale)
                .toArray(double[][]::new);
        groups = rng.doubles(100L * scale, 80, 120)
                .mapToObj(successes -> Beta.of(successes, 1000 - successes))
                .toList();
        int components = 10 * scale;
        mixture = Mixture.of(
                DoubleStream.generate(() -> 1.0 / components).limit(components).toArray(),
                rng.doubles(components, 1, 99)
                        .mapToObj(alpha -> new BetaBinomial(alpha, 100 - alpha))
                        .toList());
    }

    /** 1,000 and 10,000 draws of a Normal-Gamma posterior, where fitting the proposal is most of the work. */
    @Benchmark
    public Object fewDraws() {
        return SamplerKind.IMPORTANCE.plan(small, 1000L * scale, seed++, 1).mean(0);
    }

    /** 100,000 and a million draws of a scalar lambda. */
    @Benchmark
    public Object lambdaTarget() {
        return new ImportanceSampler()
                .withThreads(1)
                .sample(lambda, 100_000L * scale, seed++)
                .mean(0);
    }

    /** 100,000 and a million Poisson counts, with their evidence. */
    @Benchmark
    public double countsWithEvidence() {
        return new GammaPoisson(1, 1).logEvidence(Counts.of(counts));
    }

    /** 100,000 and a million rows of five predictors. */
    @Benchmark
    public Object regression() {
        return LinearRegression.reference(List.of("a", "b", "c", "d", "e")).update(Scatter.of(table));
    }

    /** 100 and 1,000 overlapping groups. */
    @Benchmark
    public double ranking() {
        return Ranking.of(groups, Goal.HIGHEST).probabilityBest(0);
    }

    /** The median and both intervals of a mixture of 10 and of 100 Betas. */
    @Benchmark
    public Object mixtureQuantiles() {
        Continuous p = mixture.update(Trials.of(1, 3)).law(BetaBinomial::p);
        return List.of(p.median(), p.interval(0.95), p.highestDensityRegion(0.95));
    }

    /** The interval and highest-density region of a Beta with shapes near 10, and near 1e10. */
    @Benchmark
    public Object intervals() {
        Beta law = Beta.of(0.9 * Math.pow(10, scale), 1.5 * Math.pow(10, scale));
        return List.of(law.interval(0.95), law.highestDensityRegion(0.95));
    }
}
