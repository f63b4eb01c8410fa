package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Checks;

/** The law of scale X / (1 - X) for X ~ Beta(a, b): a Gamma(a) observation whose rate is Gamma(b, rate = scale). */
public final class BetaPrime extends ScaleLaw {
    private static final long serialVersionUID = 1;

    private final double scale;

    private BetaPrime(double a, double b, double scale) {
        super(a, b, scale, a, b);
        this.scale = scale;
    }

    /** The law with density proportional to x^(a - 1) (1 + x / scale)^(-a - b). */
    public static BetaPrime of(double a, double b, double scale) {
        return new BetaPrime(Checks.positive("a", a), Checks.positive("b", b), Checks.positive("scale", scale));
    }

    @Override
    public double getMean() {
        return kernel.b() > 1 ? scale * (kernel.a() / (kernel.b() - 1)) : Double.POSITIVE_INFINITY;
    }

    @Override
    public double standardDeviation() {
        double b = kernel.b();
        return b > 2 ? getMean() * Math.sqrt((1 + (b - 1) / kernel.a()) / (b - 2)) : Double.POSITIVE_INFINITY;
    }

    @Override
    double[] parameters() {
        return new double[] {kernel.a(), kernel.b(), scale};
    }
}
