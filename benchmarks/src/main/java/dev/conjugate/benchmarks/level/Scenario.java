package dev.conjugate.benchmarks.level;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.distribution.Normal;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.problem.Pivots;
import dev.conjugate.validation.problem.Truth;
import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.inference.KolmogorovSmirnovTest;

/**
 * A way to make draws, right or wrong, and what they are judged against.
 *
 * @param draws makes about that many draws
 * @param uniforms what a Kolmogorov-Smirnov test would be given: a sample that is uniform if the draws are right
 */
record Scenario(String name, Truth exact, Maker draws, BiFunction<Draws, Long, double[]> uniforms) {
    @FunctionalInterface
    interface Maker {
        Draws make(int count, UniformRandomProvider rng);
    }

    private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

    /** Judged against the standard Normal. Weighted draws reach the rival resampled, and chains pooled. */
    static Scenario ofNormal(String name, Maker draws) {
        return ofNormals(name, 1, draws);
    }

    /** Judged against independent standard Normals. The rival gets the first. */
    static Scenario ofNormals(String name, int dimension, Maker draws) {
        Pivots truth = Pivots.on(Support.reals(dimension));
        for (int j = 0; j < dimension; j++) {
            int coordinate = j;
            truth = truth.with("x" + j, Normal.of(0, 1), values -> values[coordinate]);
        }
        return new Scenario(name, truth, draws, (sample, seed) -> {
            double[] values = sample.isWeighted() ? sample.resample((int) sample.count(), seed)[0] : sample.values(0);
            return Arrays.stream(values).map(NORMAL::cumulativeProbability).toArray();
        });
    }

    Judgement judge(Battery battery, int count, long seed) {
        return battery.judge(exact, draws.make(count, Chunks.stream(seed, 0)));
    }

    /** Judged against a posterior of several parameters. The rival gets the first pivot, which is standard Normal. */
    static Scenario ofPosterior(String name, Conjugate<?> posterior, Maker draws) {
        Truth exact = Truth.of(posterior);
        return new Scenario(name, exact, draws, (sample, seed) -> {
            Points points = exact.newPoints();
            double[][] pivots = new double[exact.pivots().size()][Points.CAPACITY];
            DoubleStream.Builder uniforms = DoubleStream.builder();
            sample.forEach(block -> {
                points.resize(block.size());
                IntStream.range(0, sample.parameters())
                        .forEach(p -> System.arraycopy(block.points().value(p), 0, points.value(p), 0, block.size()));
                points.support().toCoordinates(points);
                exact.computePivots(points, pivots);
                Arrays.stream(pivots[0], 0, block.size())
                        .map(NORMAL::cumulativeProbability)
                        .forEach(uniforms);
            });
            return uniforms.build().toArray();
        });
    }

    /** The battery's p-value where it would FAIL at level {@code alpha}, and otherwise 1. */
    double batteryP(int count, long seed, double alpha) {
        Judgement judgement = judge(new Battery(alpha, 1), count, seed);
        return judgement.verdict() == Verdict.FAIL ? judgement.pValue() : 1;
    }

    double kolmogorovSmirnovP(int count, long seed) {
        double[] sample = uniforms.apply(draws.make(count, Chunks.stream(seed, 0)), seed);
        return KolmogorovSmirnovTest.withDefaults().test(sample, u -> u).getPValue();
    }
}
