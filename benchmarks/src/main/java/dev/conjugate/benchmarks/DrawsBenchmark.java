package dev.conjugate.benchmarks;

import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Dirichlet;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.problem.Truth;
import org.apache.commons.rng.UniformRandomProvider;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;

/** Time per exact draw, and per draw judged. */
public class DrawsBenchmark extends Defaults {
    private static final int BLOCK = 1 << 13;
    private static final int JUDGED = 1 << 20;

    private final UniformRandomProvider rng = Chunks.stream(1, 0);
    private final Beta beta = Beta.of(9, 15);
    private final Gamma gamma = Gamma.ofShapeRate(6, 1);
    private final Dirichlet dirichlet = Dirichlet.of(3, 4, 5, 6);
    private final double[][] columns = new double[4][BLOCK];
    private final double[] judged = new double[JUDGED];

    @Setup
    public void setUp() {
        beta.fill(rng, judged, JUDGED);
    }

    @Benchmark
    @OperationsPerInvocation(BLOCK)
    public Object beta() {
        beta.fill(rng, columns[0], BLOCK);
        return columns;
    }

    @Benchmark
    @OperationsPerInvocation(BLOCK)
    public Object gamma() {
        gamma.fill(rng, columns[0], BLOCK);
        return columns;
    }

    @Benchmark
    @OperationsPerInvocation(BLOCK)
    public Object dirichlet() {
        dirichlet.fill(rng, columns, BLOCK);
        return columns;
    }

    @Benchmark
    @OperationsPerInvocation(JUDGED)
    public Object judge() {
        return Battery.DEFAULT.judge(Truth.of("p", beta), Draws.independent(judged));
    }
}
