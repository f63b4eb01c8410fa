package dev.conjugate.benchmarks;

import dev.conjugate.core.distribution.Normal;
import dev.conjugate.core.model.NormalGamma;
import dev.conjugate.core.summary.Moments;
import dev.conjugate.sampling.parallel.Chunks;
import org.apache.commons.statistics.descriptive.Variance;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Time to reduce an array of measurements, in bulk and one by one, beside Commons Statistics. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class MomentsBenchmark extends Defaults {
    @Param({"32768", "16777216"})
    public int size;

    private final NormalGamma prior = new NormalGamma(0, 1, 2, 1);
    private double[] values;

    @Setup
    public void setUp() {
        values = new double[size];
        Normal.of(5, 2).fill(Chunks.stream(1, 0), values, size);
    }

    @Benchmark
    public Object bulk() {
        return prior.update(Moments.of(values));
    }

    @Benchmark
    public double commonsBulk() {
        return Variance.of(values).getAsDouble();
    }

    @Benchmark
    public Object oneByOne() {
        var moments = new Moments.Accumulator();
        for (double value : values) {
            moments.add(value);
        }
        return moments.summary();
    }

    @Benchmark
    public double commonsOneByOne() {
        Variance variance = Variance.create();
        for (double value : values) {
            variance.accept(value);
        }
        return variance.getAsDouble();
    }
}
