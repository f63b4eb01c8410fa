package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.SingleDraws;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/**
 * Student's t with a location and a scale. It is location + scale sqrt(df) sinh(T / 2), where T is the logit of a
 * Beta(df / 2, df / 2) variable (Cacoullos, 1965).
 */
public final class StudentT extends TransformedLaw {
    private static final long serialVersionUID = 1;

    private final double location;
    private final double scale;

    private StudentT(double df, double location, double scale) {
        super(df / 2, df / 2);
        this.location = location;
        this.scale = scale;
    }

    /** The law of location + scale t(df). The scale is not the standard deviation. */
    public static StudentT of(double df, double location, double scale) {
        return new StudentT(
                Checks.positive("df", df), Checks.finite("location", location), Checks.positive("scale", scale));
    }

    public double df() {
        return 2 * kernel.a();
    }

    /** The centre of symmetry. */
    public double location() {
        return location;
    }

    public double scale() {
        return scale;
    }

    @Override
    public double getMean() {
        return df() > 1 ? location : Double.NaN;
    }

    @Override
    public double standardDeviation() {
        if (df() > 2) {
            return scale * Math.sqrt(df() / (df() - 2));
        }
        return df() > 1 ? Double.POSITIVE_INFINITY : Double.NaN;
    }

    @Override
    public double getSupportLowerBound() {
        return Double.NEGATIVE_INFINITY;
    }

    @Override
    public OptionalDouble mode() {
        return OptionalDouble.of(location);
    }

    @Override
    public Interval interval(double level) {
        double t = kernel.quantileBelow((1 - Checks.fraction("level", level)) / 2);
        return new Interval(fromKernel(t), fromKernel(-t));
    }

    @Override
    public List<Interval> highestDensityRegion(double level) {
        return List.of(interval(level));
    }

    @Override
    public double draw(UniformRandomProvider rng) {
        double shape = kernel.a();
        double z = SingleDraws.normal(rng);
        if (shape < GammaDraws.MIN_PLAIN_SHAPE) {
            double logStretch = (Math.log(shape) - SingleDraws.logGamma(rng, shape)) / 2;
            return location + z * Logs.timesExp(scale, logStretch);
        }
        return location + scale * z / Math.sqrt(SingleDraws.gamma(rng, shape, shape));
    }

    @Override
    public void fill(UniformRandomProvider rng, double[] out, int count) {
        if (kernel.a() < GammaDraws.MIN_PLAIN_SHAPE) {
            super.fill(rng, out, count);
            return;
        }
        GammaDraws.fill(rng, kernel.a(), kernel.a(), out, count);
        ZigguratSampler.NormalizedGaussian normal = ZigguratSampler.NormalizedGaussian.of(rng);
        for (int i = 0; i < count; i++) {
            out[i] = location + scale * normal.sample() / Math.sqrt(out[i]);
        }
    }

    @Override
    double toKernel(double x) {
        double distance = Math.abs(x - location);
        double z = distance / scale / Math.sqrt(df());
        double asinh = Double.isFinite(z) ? Logs.asinh(z) : Logs.ratio(distance, 2, scale, Math.sqrt(df()));
        return Math.copySign(2 * asinh, x - location);
    }

    @Override
    double fromKernel(double t) {
        double root = Math.sqrt(df());
        return location
                + (Math.abs(t) < 100
                        ? scale * (root * Math.sinh(t / 2))
                        : Math.copySign(Logs.timesExp(scale, Math.abs(t) / 2 + Math.log(root / 2)), t));
    }

    @Override
    double logStretch(double t) {
        return Logs.ratio(scale, Math.sqrt(df()), 2, 1) + Logs.logCosh(t / 2);
    }

    @Override
    public Optional<Axis> axis() {
        return Optional.of(
                new LineAxis(location, scale * Math.sqrt(Math.min(1, df())), on -> on.student(kernel, scale)));
    }

    @Override
    double[] parameters() {
        return new double[] {df(), location, scale};
    }
}
