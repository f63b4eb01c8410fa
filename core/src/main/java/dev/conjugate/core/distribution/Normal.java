package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Chart;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.Quadrature;
import dev.conjugate.core.math.SingleDraws;
import dev.conjugate.core.math.StandardNormal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/** The Normal law. */
public final class Normal extends Law implements Continuous {
    private static final long serialVersionUID = 1;

    private final double mean;
    private final double sd;

    private Normal(double mean, double sd) {
        this.mean = mean;
        this.sd = sd;
    }

    /** The law with this mean and standard deviation. */
    public static Normal of(double mean, double sd) {
        return new Normal(Checks.finite("mean", mean), Checks.positive("sd", sd));
    }

    /** The same as {@link #of}, under the name that {@link Beta} and {@link Gamma} use. */
    public static Normal ofMeanSd(double mean, double sd) {
        return of(mean, sd);
    }

    /** The law with P(X &le; x1) = p1 and P(X &le; x2) = p2. */
    public static Normal ofQuantiles(double p1, double x1, double p2, double x2) {
        QuantilePair pair = QuantilePair.of(p1, x1, p2, x2);
        double z1 = StandardNormal.quantile(pair.p1());
        double sd = (pair.x2() - pair.x1()) / (StandardNormal.quantile(pair.p2()) - z1);
        return of(pair.x1() - sd * z1, sd);
    }

    @Override
    public double logDensity(double x) {
        double z = (x - mean) / sd;
        return -0.5 * z * z - Math.log(sd) - Logs.HALF_LOG_2_PI;
    }

    @Override
    public double cumulativeProbability(double x) {
        return StandardNormal.below((x - mean) / sd);
    }

    @Override
    public double survivalProbability(double x) {
        return StandardNormal.below((mean - x) / sd);
    }

    @Override
    public double probability(double from, double to) {
        double difference = Continuous.super.probability(from, to);
        if (!cancels(this, from, to, difference)) {
            return difference;
        }
        double z = (from - mean) / sd;
        double width = (to - from) / sd;
        return width * Math.exp(Quadrature.logMean(t -> -0.5 * t * t, z, z + width) - Logs.HALF_LOG_2_PI);
    }

    @Override
    public double logCumulativeProbability(double x) {
        return StandardNormal.logBelow((x - mean) / sd);
    }

    @Override
    public double logSurvivalProbability(double x) {
        return StandardNormal.logBelow((mean - x) / sd);
    }

    @Override
    public double inverseCumulativeProbability(double p) {
        return mean + sd * StandardNormal.quantile(Checks.probability("p", p));
    }

    @Override
    public double inverseSurvivalProbability(double p) {
        return mean - sd * StandardNormal.quantile(Checks.probability("p", p));
    }

    @Override
    public double getMean() {
        return mean;
    }

    @Override
    public double standardDeviation() {
        return sd;
    }

    @Override
    public OptionalDouble mode() {
        return OptionalDouble.of(mean);
    }

    @Override
    public List<Interval> highestDensityRegion(double level) {
        return List.of(interval(level));
    }

    @Override
    public double getSupportLowerBound() {
        return Double.NEGATIVE_INFINITY;
    }

    @Override
    public double getSupportUpperBound() {
        return Double.POSITIVE_INFINITY;
    }

    @Override
    public double draw(UniformRandomProvider rng) {
        return mean + sd * SingleDraws.normal(rng);
    }

    @Override
    public void fill(UniformRandomProvider rng, double[] out, int count) {
        ZigguratSampler.NormalizedGaussian normal = ZigguratSampler.NormalizedGaussian.of(rng);
        for (int i = 0; i < count; i++) {
            out[i] = mean + sd * normal.sample();
        }
    }

    @Override
    public Optional<Axis> axis() {
        return Optional.of(new LineAxis(
                mean,
                sd,
                on -> new PlainChart(new Normal(Chart.held(-on.origin()), sd), new LineAxis(0, on.unit(), null))));
    }

    @Override
    double[] parameters() {
        return new double[] {mean, sd};
    }
}
