package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.SaddlePoint;
import java.util.List;
import java.util.OptionalDouble;
import org.apache.commons.numbers.gamma.LogGamma;

/** The Burr XII law, under which X^k is Lomax: a Weibull time of known shape k whose rate is Gamma(shape, rate). */
public final class Burr extends HazardLaw {
    private static final long serialVersionUID = 1;

    private final double k;
    private final double shape;
    private final double rate;

    private Burr(double k, double shape, double rate) {
        this.k = k;
        this.shape = shape;
        this.rate = rate;
    }

    /** The law with P(X &gt; x) = (1 + x^k / rate)^-shape. */
    public static Burr of(double k, double shape, double rate) {
        return new Burr(Checks.positive("k", k), Checks.positive("shape", shape), Checks.positive("rate", rate));
    }

    @Override
    public double getMean() {
        return shape > 1 / k ? Math.exp(logMean()) : Double.POSITIVE_INFINITY;
    }

    @Override
    public double standardDeviation() {
        if (shape <= 2 / k) {
            return Double.POSITIVE_INFINITY;
        }
        // The log of E[X^2] / E[X]^2.
        double excess = logGammaBend(1, 1 / k) + logGammaBend(shape - 2 / k, 1 / k);
        return Math.exp(logMean() + (excess + Logs.complement(-excess)) / 2);
    }

    /** log of Gamma(1 + s) Gamma(shape - s) rate^s / Gamma(shape) for s = 1 / k, without cancellation. */
    private double logMean() {
        double s = 1 / k;
        return LogGamma.value(1 + s)
                + SaddlePoint.deviance(shape - s, shape)
                - 0.5 * Math.log1p(-s / shape)
                + (SaddlePoint.stirlingRemainder(shape - s) - SaddlePoint.stirlingRemainder(shape))
                + s * Logs.ratio(rate, shape);
    }

    /** log of Gamma(x) Gamma(x + 2 s) / Gamma(x + s)^2, which is of the order of s^2. */
    private static double logGammaBend(double x, double s) {
        // The recurrence of the Gamma function leads to where one term of Stirling's series is enough.
        double sum = 0;
        for (; x < 1000; x++) {
            sum += Math.log1p(s / x * (s / (x + 2 * s)));
        }
        double squares = s / x * (s / (x + 2 * s));
        return sum + s * Math.log1p(2 * s / x) - (x + s - 0.5) * Math.log1p(squares) + squares / (6 * (x + s));
    }

    @Override
    public OptionalDouble mode() {
        return OptionalDouble.of(k <= 1 ? 0 : Math.exp(Logs.ratio(rate, k - 1, shape * k + 1, 1) / k));
    }

    @Override
    public List<Interval> highestDensityRegion(double level) {
        return k <= 1 ? Regions.falling(this, level) : List.of(Regions.aroundPeak(tails(), this::logDensity, level));
    }

    @Override
    public double logCumulativeProbability(double x) {
        // Where the hazard would underflow, it equals the probability and its logarithm is known.
        double logFirstOrder = logPower(x) + Math.log(shape);
        return logFirstOrder < -600 ? logFirstOrder : super.logCumulativeProbability(x);
    }

    @Override
    double hazardBetween(double from, double to) {
        // The log of (to^k - from^k) / (rate + from^k), with the larger term of that sum divided out.
        double growth = k * Logs.ratio(to, from);
        double start = logPower(from);
        double log = (start < 0 ? logPower(to) : growth) + Logs.complement(-growth) - Logs.log1pExp(-Math.abs(start));
        return from == to ? 0 : shape * Logs.log1pExp(log);
    }

    @Override
    double atCumulativeHazard(double hazard) {
        double log = hazard / shape;
        return Math.exp((Math.log(rate) + log + Logs.complement(-log)) / k);
    }

    @Override
    double logHazard(double x) {
        return Logs.ratio(shape, k, rate, 1) + (k == 1 ? 0 : (k - 1) * Math.log(x)) - Logs.log1pExp(logPower(x));
    }

    /** log(x^k / rate). */
    private double logPower(double x) {
        return k * Math.log(x) - Math.log(rate);
    }

    @Override
    double[] parameters() {
        return new double[] {k, shape, rate};
    }
}
