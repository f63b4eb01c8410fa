package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Logs;
import java.util.Optional;

/** The Lomax law, with P(X &gt; x) = (1 + x / scale)^-shape: an exponential time whose rate is Gamma(shape, scale). */
public final class Lomax extends HazardLaw {
    private static final long serialVersionUID = 1;

    private final double shape;
    private final double scale;

    private Lomax(double shape, double scale) {
        this.shape = shape;
        this.scale = scale;
    }

    /** The law with mean scale / (shape - 1). */
    public static Lomax ofShapeScale(double shape, double scale) {
        return new Lomax(Checks.positive("shape", shape), Checks.positive("scale", scale));
    }

    /** The tail index: moments of this order and above are infinite. */
    public double shape() {
        return shape;
    }

    public double scale() {
        return scale;
    }

    /** The log-Lomax law: that of minimum exp(X). */
    public Continuous exponentiated(double minimum) {
        return new LogLomax(this, Checks.positive("minimum", minimum));
    }

    @Override
    public double getMean() {
        return shape > 1 ? scale / (shape - 1) : Double.POSITIVE_INFINITY;
    }

    @Override
    public double standardDeviation() {
        return Pareto.ofShapeMinimum(shape, scale).standardDeviation();
    }

    @Override
    double hazardBetween(double from, double to) {
        return shape * Logs.log1pExp(Logs.ratio(to - from, scale + from));
    }

    @Override
    double atCumulativeHazard(double hazard) {
        double log = hazard / shape;
        return log < 40 ? scale * Math.expm1(log) : Logs.timesExp(scale, log);
    }

    @Override
    double logHazard(double x) {
        return Logs.ratio(shape, scale + x);
    }

    @Override
    public Optional<Axis> axis() {
        return LogAxis.of(scale, shape, 1, shape);
    }

    @Override
    double[] parameters() {
        return new double[] {shape, scale};
    }
}
