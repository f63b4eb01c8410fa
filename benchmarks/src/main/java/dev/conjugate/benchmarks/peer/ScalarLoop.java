package dev.conjugate.benchmarks.peer;

import dev.conjugate.sampling.draws.Chunks;
import java.util.stream.DoubleStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/**
 * Importance and rejection sampling one draw at a time, from a Student t proposal with four degrees of freedom whose
 * density needs no logarithm. It keeps the sums for the same means, sds and errors that our samplers report.
 */
public final class ScalarLoop {
    private static final int PILOT = 100_000;

    /** Running sums of w and w^2, and per parameter of w x, w x^2, w^2 x and w^2 x^2. */
    public static final class Sums {
        private final double[] moments;
        private double weight;
        private double squaredWeight;

        private Sums(int parameters) {
            moments = new double[4 * parameters];
        }

        public double effectiveDraws() {
            return weight * weight / squaredWeight;
        }

        public double mean(int parameter) {
            return moments[4 * parameter] / weight;
        }
    }

    private final UniformRandomProvider rng = Chunks.stream(1, 0);
    private final ZigguratSampler.NormalizedGaussian gaussian = ZigguratSampler.NormalizedGaussian.of(rng);
    private final ZigguratSampler.Exponential exponential = ZigguratSampler.Exponential.of(rng);
    private final HandWritten density;
    private final double[] t;
    private final double[] values;
    private final double bound;

    public ScalarLoop(HandWritten density) {
        this.density = density;
        t = new double[density.dimension()];
        values = new double[density.parameters()];
        bound = 1.001
                * DoubleStream.generate(this::propose)
                        .limit(PILOT)
                        .filter(Double::isFinite)
                        .max()
                        .orElseThrow();
    }

    public Sums importance(int draws) {
        var sums = new Sums(values.length);
        double[] moments = sums.moments;
        for (int i = 0; i < draws; i++) {
            double w = propose();
            if (w > 0) {
                sums.weight += w;
                sums.squaredWeight += w * w;
                for (int p = 0; p < values.length; p++) {
                    double wx = w * values[p];
                    moments[4 * p] += wx;
                    moments[4 * p + 1] += wx * values[p];
                    moments[4 * p + 2] += wx * w;
                    moments[4 * p + 3] += wx * wx;
                }
            }
        }
        return sums;
    }

    public Sums rejection(int draws) {
        var sums = new Sums(values.length);
        double[] moments = sums.moments;
        for (int accepted = 0; accepted < draws; ) {
            if (propose() > bound * rng.nextDouble()) {
                accepted++;
                for (int p = 0; p < values.length; p++) {
                    moments[4 * p] += values[p];
                    moments[4 * p + 1] += values[p] * values[p];
                }
            }
        }
        sums.weight = draws;
        sums.squaredWeight = draws;
        return sums;
    }

    /** Fills the values of one proposal and returns its weight. */
    private double propose() {
        double stretch = 1 / Math.sqrt(0.5 * (exponential.sample() + exponential.sample()));
        double squares = 0;
        for (int j = 0; j < t.length; j++) {
            t[j] = stretch * gaussian.sample();
            squares += t[j] * t[j];
        }
        double base = 1 + 0.25 * squares;
        double inverseProposal = t.length % 2 == 0 ? base * base : base * base * Math.sqrt(base);
        for (int j = 1; j < t.length; j += 2) {
            inverseProposal *= base;
        }
        return Math.exp(density.logDensity(t, values)) * inverseProposal;
    }
}
