package dev.conjugate.core.distribution;

import dev.conjugate.core.math.LogitBeta;
import dev.conjugate.core.math.Logs;
import java.util.Arrays;
import java.util.Objects;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/** Blocks of Gamma draws of rate 1, from which the draws of most other laws are made. */
final class GammaDraws {
    private GammaDraws() {}

    /**
     * Marsaglia and Tsang's method, for a shape of at least 1. The squeeze here tightens as the shape grows, so that
     * the logarithms are needed for 1 draw in 200 at shape 6, where the published squeeze needs them for 1 in 12.
     */
    static void fill(UniformRandomProvider rng, double shape, double[] out, int count) {
        Objects.checkFromIndexSize(0, count, out.length);
        ZigguratSampler.NormalizedGaussian normal = ZigguratSampler.NormalizedGaussian.of(rng);
        double d = shape - 1.0 / 3;
        double c = 1 / (3 * Math.sqrt(d));
        double squeeze = 0.75 * d;
        for (int i = 0; i < count; i++) {
            double y;
            double u;
            do {
                y = c * normal.sample();
                u = rng.nextDouble();
                // The log acceptance probability is at least -0.75 d y^4 / min(1, 1 + y).
            } while (u * (1 + 0.5 * (y - Math.abs(y))) <= squeeze * (y * y) * (y * y) && !accepts(d, y, u));
            double root = 1 + y;
            out[i] = d * root * (root * root);
        }
    }

    private static boolean accepts(double d, double y, double u) {
        return y > -1 && Math.log(1 - u) < 3 * d * (Logs.log1pMinusX(y) + y * y * (0.5 - y / 3));
    }

    /** Draws of log(G / unit) for G ~ Gamma(shape), at any shape: G is Gamma(shape + 1) times U^(1 / shape). */
    static void fillLog(UniformRandomProvider rng, double shape, double unit, double[] out, int count) {
        fill(rng, shape < 1 ? shape + 1 : shape, out, count);
        for (int i = 0; i < count; i++) {
            out[i] = Math.log(out[i] / unit);
        }
        if (shape < 1) {
            ZigguratSampler.Exponential exponential = ZigguratSampler.Exponential.of(rng);
            for (int i = 0; i < count; i++) {
                out[i] -= exponential.sample() / shape;
            }
        }
    }

    /** Draws of centre + T. */
    static void fillKernel(UniformRandomProvider rng, LogitBeta kernel, double centre, double[] out, int count) {
        Arrays.fill(out, 0, count, centre);
        double[] logs = new double[count];
        for (int sign = 1; sign >= -1; sign -= 2) {
            double shape = sign > 0 ? kernel.a() : kernel.b();
            if (Double.isFinite(shape)) {
                fillLog(rng, shape, shape, logs, count);
                for (int i = 0; i < count; i++) {
                    out[i] += sign * logs[i];
                }
            }
        }
    }
}
