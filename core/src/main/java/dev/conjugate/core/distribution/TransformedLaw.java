package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.EqualHeights;
import dev.conjugate.core.math.LogitBeta;
import dev.conjugate.core.math.Quadrature;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.rng.UniformRandomProvider;

/** A law that is an increasing function of a {@link LogitBeta} variable T, called its kernel. It computes in T. */
abstract class TransformedLaw extends Law implements Continuous {
    private static final long serialVersionUID = 1;

    final LogitBeta kernel;

    TransformedLaw(double a, double b) {
        kernel = new LogitBeta(a, b);
    }

    /** T at a point of the support; infinite at its ends. */
    abstract double toKernel(double x);

    /** X at a value of T. */
    abstract double fromKernel(double t);

    /** log dX/dT. */
    abstract double logStretch(double t);

    /** The limit of the log density at the end of the support where X is x. */
    double logDensityAtEnd(double x) {
        return Double.NEGATIVE_INFINITY;
    }

    /** The limit at 0 of the log of a density that starts as a power shape - 1, given its value at shape 1. */
    static double logPowerAtZero(double shape, double densityAtShapeOne) {
        return shape == 1 ? Math.log(densityAtShapeOne) : (1 - shape) * Double.POSITIVE_INFINITY;
    }

    @Override
    public double logDensity(double x) {
        if (x < getSupportLowerBound() || x > getSupportUpperBound()) {
            return Double.NEGATIVE_INFINITY;
        }
        double t = toKernel(x);
        return Double.isInfinite(t) ? logDensityAtEnd(x) : logDensityAtKernel(t);
    }

    /** The log density of X at a value of T. */
    final double logDensityAtKernel(double t) {
        return kernel.logDensity(t) - logStretch(t);
    }

    @Override
    public double logCumulativeProbability(double x) {
        return kernel.logBelow(toKernel(clamp(x)));
    }

    @Override
    public double logSurvivalProbability(double x) {
        return kernel.logAbove(toKernel(clamp(x)));
    }

    @Override
    public double probability(double from, double to) {
        double difference = Continuous.super.probability(from, to);
        if (!cancels(this, from, to, difference)) {
            return difference;
        }
        double start = toKernel(from);
        double end = toKernel(to);
        // The length of a short interval of T would cancel too, so it comes from that of X.
        boolean isShort = end - start < 1 && Math.abs(logStretch(end) - logStretch(start)) < 1;
        double logLength = isShort
                ? Math.log(to - from) - Quadrature.logMean(this::logStretch, start, end)
                : Math.log(end - start);
        return Math.exp(logLength + Quadrature.logMean(kernel::logDensity, start, end));
    }

    private double clamp(double x) {
        return Math.max(getSupportLowerBound(), Math.min(getSupportUpperBound(), x));
    }

    @Override
    public double inverseCumulativeProbability(double p) {
        return fromKernel(kernel.quantileBelow(Checks.probability("p", p)));
    }

    @Override
    public double inverseSurvivalProbability(double p) {
        return fromKernel(kernel.quantileAbove(Checks.probability("p", p)));
    }

    @Override
    public double getSupportLowerBound() {
        return 0;
    }

    @Override
    public double getSupportUpperBound() {
        return Double.POSITIVE_INFINITY;
    }

    /**
     * The highest-density region if the density has one peak inside the support. Where it is nearly flat on one side, only the slower search finds it.
     *
     * @param stretchSlope the derivative of {@link #logStretch}
     */
    final List<Interval> regionAroundPeak(double level, DoubleUnaryOperator stretchSlope) {
        Interval ends = new EqualHeights(kernel, this::logStretch, stretchSlope)
                .solve(1 - Checks.fraction("level", level))
                .map(cuts -> new Interval(cuts[0], cuts[1]))
                .orElseGet(() -> Regions.aroundPeak(new ShiftedTails(kernel, 0), this::logDensityAtKernel, level));
        return List.of(new Interval(fromKernel(ends.lower()), fromKernel(ends.upper())));
    }

    @Override
    public void fill(UniformRandomProvider rng, double[] out, int count) {
        GammaDraws.fillKernel(rng, kernel, 0, out, count);
        for (int i = 0; i < count; i++) {
            out[i] = fromKernel(out[i]);
        }
    }
}
