package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.SingleDraws;
import org.apache.commons.rng.UniformRandomProvider;

/** The law of 1 / G for G ~ Gamma(shape, rate = scale), with density proportional to x^(-shape - 1) exp(-scale / x). */
public final class InverseGamma extends ScaleLaw {
    private static final long serialVersionUID = 1;

    private final double scale;

    private InverseGamma(double shape, double scale) {
        super(Double.POSITIVE_INFINITY, shape, 1, scale, shape);
        this.scale = scale;
    }

    /** The law with mode scale / (shape + 1). */
    public static InverseGamma ofShapeScale(double shape, double scale) {
        return new InverseGamma(Checks.positive("shape", shape), Checks.positive("scale", scale));
    }

    public double shape() {
        return kernel.b();
    }

    /** The scale, which is the rate of the reciprocal. */
    public double scale() {
        return scale;
    }

    @Override
    public double getMean() {
        return shape() > 1 ? scale / (shape() - 1) : Double.POSITIVE_INFINITY;
    }

    @Override
    public double standardDeviation() {
        return shape() > 2 ? getMean() / Math.sqrt(shape() - 2) : Double.POSITIVE_INFINITY;
    }

    @Override
    public double draw(UniformRandomProvider rng) {
        return shape() < GammaDraws.MIN_PLAIN_SHAPE
                ? Logs.timesExp(scale, -SingleDraws.logGamma(rng, shape()))
                : scale / SingleDraws.gamma(rng, shape(), 1);
    }

    @Override
    public void fill(UniformRandomProvider rng, double[] out, int count) {
        if (shape() < GammaDraws.MIN_PLAIN_SHAPE) {
            super.fill(rng, out, count);
            return;
        }
        GammaDraws.fill(rng, shape(), 1, out, count);
        for (int i = 0; i < count; i++) {
            out[i] = scale / out[i];
        }
    }

    @Override
    double[] parameters() {
        return new double[] {shape(), scale};
    }
}
