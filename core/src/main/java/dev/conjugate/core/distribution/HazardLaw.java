package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.SingleDraws;
import java.util.List;
import java.util.OptionalDouble;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/**
 * A law whose cumulative hazard H(x) = -log P(X &gt; x) and its inverse have closed forms. Unless a subclass says
 * otherwise, its density falls from the lower end of the support.
 */
abstract class HazardLaw extends Law implements Continuous {
    private static final long serialVersionUID = 1;

    /** H(to) - H(from) without cancellation, for points of the support of which the first is finite. */
    abstract double hazardBetween(double from, double to);

    private double cumulativeHazard(double x) {
        return hazardBetween(getSupportLowerBound(), x);
    }

    /** The x at which H has this value. */
    abstract double atCumulativeHazard(double hazard);

    /** log H'(x) at a finite point of the support. */
    abstract double logHazard(double x);

    @Override
    public double logDensity(double x) {
        boolean outside = x < getSupportLowerBound() || Double.isInfinite(x);
        return outside ? Double.NEGATIVE_INFINITY : logHazard(x) - cumulativeHazard(x);
    }

    @Override
    public double logSurvivalProbability(double x) {
        return x <= getSupportLowerBound() ? 0 : -cumulativeHazard(x);
    }

    @Override
    public double logCumulativeProbability(double x) {
        return Logs.complement(logSurvivalProbability(x));
    }

    @Override
    public double probability(double from, double to) {
        double difference = Continuous.super.probability(from, to);
        return cancels(this, from, to, difference)
                ? survivalProbability(from) * -Math.expm1(-hazardBetween(from, to))
                : difference;
    }

    @Override
    public double inverseCumulativeProbability(double p) {
        return atCumulativeHazard(-Math.log1p(-Checks.probability("p", p)));
    }

    @Override
    public double inverseSurvivalProbability(double p) {
        return atCumulativeHazard(0 - Math.log(Checks.probability("p", p)));
    }

    @Override
    public double getSupportLowerBound() {
        return 0;
    }

    @Override
    public double getSupportUpperBound() {
        return Double.POSITIVE_INFINITY;
    }

    @Override
    public OptionalDouble mode() {
        return OptionalDouble.of(getSupportLowerBound());
    }

    @Override
    public List<Interval> highestDensityRegion(double level) {
        return Regions.falling(this, level);
    }

    @Override
    public double draw(UniformRandomProvider rng) {
        return atCumulativeHazard(SingleDraws.exponential(rng));
    }

    @Override
    public void fill(UniformRandomProvider rng, double[] out, int count) {
        ZigguratSampler.Exponential exponential = ZigguratSampler.Exponential.of(rng);
        for (int i = 0; i < count; i++) {
            out[i] = atCumulativeHazard(exponential.sample());
        }
    }
}
