package dev.conjugate.core.distribution;

import dev.conjugate.core.math.LogitBeta;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.SingleDraws;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/** Blocks of Gamma draws, from which the draws of most other laws are made. */
final class GammaDraws {
    /** From this shape up a draw cannot underflow: it would take an exponential draw above 70. */
    static final double MIN_PLAIN_SHAPE = 0.1;

    private GammaDraws() {}

    /** Room to work on that many draws a piece at a time, so that a long fill allocates next to nothing. */
    static double[] scratch(int count) {
        return new double[Math.min(count, 512)];
    }

    /** Draws of Gamma(shape, rate). Below shape 1 a draw is one of Gamma(shape + 1) times U^(1 / shape). */
    static void fill(UniformRandomProvider rng, double shape, double rate, double[] out, int count) {
        fillBySqueeze(rng, shape < 1 ? shape + 1 : shape, rate, out, count);
        if (shape < 1) {
            ZigguratSampler.Exponential exponential = ZigguratSampler.Exponential.of(rng);
            for (int i = 0; i < count; i++) {
                out[i] = Logs.timesExp(out[i], -exponential.sample() / shape);
            }
        }
    }

    /**
     * Marsaglia and Tsang's method, for a shape of at least 1: with y Normal, d (1 + y)^3 is accepted if an exponential
     * variable exceeds a small cost. Here a cheap bound on the cost settles 199 draws in 200 at shape 6, and since an
     * exponential variable has no memory, what is left of it after paying the bound serves for the next draw.
     */
    private static void fillBySqueeze(UniformRandomProvider rng, double shape, double rate, double[] out, int count) {
        ZigguratSampler.NormalizedGaussian normal = ZigguratSampler.NormalizedGaussian.of(rng);
        ZigguratSampler.Exponential exponential = ZigguratSampler.Exponential.of(rng);
        fillNormal(normal, out, count);
        double d = shape - 1.0 / 3;
        double c = 1 / (3 * Math.sqrt(d));

        double centre = d / rate;
        double budget = exponential.sample();
        for (int i = 0; i < count; i++) {
            double y = c * out[i];
            double bound = SingleDraws.costBound(d, y);
            if (y > -1 && budget > bound) {
                budget -= bound;
            } else {
                while (!(budget > SingleDraws.cost(d, y))) {
                    y = c * normal.sample();
                    budget = exponential.sample();
                }
                budget = exponential.sample();
            }
            double root = 1 + y;
            out[i] = centre * root * (root * root);
        }
    }

    private static void fillNormal(ZigguratSampler.NormalizedGaussian normal, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = normal.sample();
        }
    }

    /** Draws of log Gamma(shape, rate), which are finite at any shape. */
    static void fillLog(UniformRandomProvider rng, double shape, double rate, double[] out, int count) {
        fillBySqueeze(rng, shape < 1 ? shape + 1 : shape, rate, out, count);
        for (int i = 0; i < count; i++) {
            out[i] = Math.log(out[i]);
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
            double shape = sign == 1 ? kernel.a() : kernel.b();
            if (Double.isFinite(shape)) {
                fillLog(rng, shape, shape, logs, count);
                for (int i = 0; i < count; i++) {
                    out[i] += sign * logs[i];
                }
            }
        }
    }
}
