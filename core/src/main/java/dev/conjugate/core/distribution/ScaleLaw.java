package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Logs;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.apache.commons.rng.UniformRandomProvider;

/** A positive law whose logarithm is a shifted kernel: X = (factor numerator / denominator) exp(T). */
abstract class ScaleLaw extends TransformedLaw {
    private static final long serialVersionUID = 1;

    // Not multiplied out, because at huge shapes the rounding error would be a noticeable part of the sd.
    private final double factor;
    private final double numerator;
    private final double denominator;

    ScaleLaw(double a, double b, double factor, double numerator, double denominator) {
        super(a, b);
        this.factor = factor;
        this.numerator = numerator;
        this.denominator = denominator;
    }

    @Override
    final double toKernel(double x) {
        return Logs.ratio(x, denominator, factor, numerator);
    }

    @Override
    final double fromKernel(double t) {
        double centre = factor * (numerator / denominator);
        boolean inRange = centre >= Double.MIN_NORMAL && Double.isFinite(centre);
        return inRange ? Logs.timesExp(centre, t) : Math.exp(logStretch(t));
    }

    @Override
    final double logStretch(double t) {
        return t - toKernel(1);
    }

    @Override
    final double logDensityAtEnd(double x) {
        return x == 0 ? logPowerAtZero(kernel.a(), denominator / (factor * numerator)) : Double.NEGATIVE_INFINITY;
    }

    @Override
    public OptionalDouble mode() {
        double a = kernel.a();
        double lowerPull = Double.isInfinite(a) ? 1 : (a - 1) / a;
        return OptionalDouble.of(a <= 1 ? 0 : fromKernel(0) * lowerPull / (1 + 1 / kernel.b()));
    }

    @Override
    public List<Interval> highestDensityRegion(double level) {
        return kernel.a() <= 1 ? Regions.falling(this, level) : regionAroundPeak(level, t -> 1);
    }

    @Override
    public Optional<Axis> axis() {
        return LogAxis.of(factor * numerator, denominator, kernel.a(), kernel.b());
    }

    /** The law of log X, which stays accurate where X itself underflows or overflows. */
    public Tails logTails() {
        return new ShiftedTails(kernel, logStretch(0));
    }

    /** Writes draws of log X, which are finite even where X would be 0 or infinite. */
    public void fillLog(UniformRandomProvider rng, double[] out, int count) {
        GammaDraws.fillKernel(rng, kernel, logStretch(0), out, count);
    }
}
