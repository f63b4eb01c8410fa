package dev.conjugate.core.distribution;

import dev.conjugate.core.math.GammaSqueeze;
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
        new GammaSqueeze(rng).fill(SingleDraws.raisedShape(shape), rate, out, count);
        if (shape < 1) {
            ZigguratSampler.Exponential exponential = ZigguratSampler.Exponential.of(rng);
            for (int i = 0; i < count; i++) {
                out[i] = Logs.timesExp(out[i], -exponential.sample() / shape);
            }
        }
    }

    /** Draws of log Gamma(shape, rate), which are finite at any shape. */
    static void fillLog(UniformRandomProvider rng, double shape, double rate, double[] out, int count) {
        new GammaSqueeze(rng).fill(SingleDraws.raisedShape(shape), rate, out, count);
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
