package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.SingleDraws;
import org.apache.commons.rng.UniformRandomProvider;

/** The Gamma law, with density rate^shape x^(shape - 1) exp(-rate x) / Gamma(shape) for positive x. */
public final class Gamma extends ScaleLaw {
    private static final long serialVersionUID = 1;

    private final double rate;

    private Gamma(double shape, double rate) {
        super(shape, Double.POSITIVE_INFINITY, 1, shape, rate);
        this.rate = rate;
    }

    /** The law with mean shape / rate. */
    public static Gamma ofShapeRate(double shape, double rate) {
        return new Gamma(Checks.positive("shape", shape), Checks.positive("rate", rate));
    }

    /** The law with this mean and standard deviation. */
    public static Gamma ofMeanSd(double mean, double sd) {
        double ratio = Checks.positive("mean", mean) / Checks.positive("sd", sd);
        return ofShapeRate(ratio * ratio, ratio / sd);
    }

    /** The law with P(X &le; x1) = p1 and P(X &le; x2) = p2. */
    public static Gamma ofQuantiles(double p1, double x1, double p2, double x2) {
        QuantilePair pair = QuantilePair.of(p1, Checks.positive("x1", x1), p2, Checks.positive("x2", x2));
        double spread = Logs.ratio(pair.x2(), pair.x1());
        double shape = QuantilePair.solveShape(a -> spread - pair.spread(new Gamma(a, 1).kernel));
        double t = new Gamma(shape, 1).kernel.quantileBelow(pair.p2());
        return pair.confirm(new Gamma(shape, Logs.timesExp(shape / pair.x2(), t)));
    }

    public double shape() {
        return kernel.a();
    }

    /** The rate, which is 1 / scale. */
    public double rate() {
        return rate;
    }

    @Override
    public double getMean() {
        return shape() / rate;
    }

    @Override
    public double standardDeviation() {
        return Math.sqrt(shape()) / rate;
    }

    @Override
    public double draw(UniformRandomProvider rng) {
        return SingleDraws.gamma(rng, shape(), rate);
    }

    @Override
    public void fill(UniformRandomProvider rng, double[] out, int count) {
        GammaDraws.fill(rng, shape(), rate, out, count);
    }

    @Override
    double[] parameters() {
        return new double[] {shape(), rate};
    }
}
