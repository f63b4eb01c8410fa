package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Checks;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.statistics.distribution.ContinuousDistribution;

/**
 * A continuous law on the real line. It is a Commons Statistics distribution, with log tails, summaries and block
 * draws added. A moment is NaN where it is undefined and infinite where it diverges.
 */
public interface Continuous extends ContinuousDistribution, Serializable {
    @Override
    double logDensity(double x);

    /** log P(X &le; x), also where the probability underflows. */
    double logCumulativeProbability(double x);

    /** log P(X &gt; x), also where the probability underflows. */
    double logSurvivalProbability(double x);

    @Override
    double inverseSurvivalProbability(double p);

    /** The standard deviation, also where its square would overflow or underflow. */
    double standardDeviation();

    /** The point of highest density, or the one end at which the density is unbounded; empty if not unique. */
    OptionalDouble mode();

    /**
     * The shortest set with probability {@code level}, as disjoint intervals in increasing order. Where a flat density
     * leaves a choice, this is the central interval for a uniform law and the lowest interval otherwise.
     */
    List<Interval> highestDensityRegion(double level);

    /** Writes independent exact draws to the first {@code count} places of {@code out}. */
    void fill(UniformRandomProvider rng, double[] out, int count);

    /**
     * One exact draw. It allocates nothing for a Beta, Gamma, inverse Gamma, Normal, Student t or Pareto law, or a mixture
     * of them. For many draws, {@link #fill} is quicker.
     */
    default double draw(UniformRandomProvider rng) {
        double[] draw = new double[1];
        fill(rng, draw, 1);
        return draw[0];
    }

    @Override
    default double density(double x) {
        return Math.exp(logDensity(x));
    }

    @Override
    default double cumulativeProbability(double x) {
        return Math.exp(logCumulativeProbability(x));
    }

    @Override
    default double survivalProbability(double x) {
        return Math.exp(logSurvivalProbability(x));
    }

    @Override
    default double probability(double from, double to) {
        if (from > to) {
            throw Checks.failure("from", "at most to (" + Checks.show(to) + ")", from);
        }
        double below = cumulativeProbability(from);
        return Math.max(
                0,
                below < 0.5 ? cumulativeProbability(to) - below : survivalProbability(from) - survivalProbability(to));
    }

    @Override
    default double getVariance() {
        double sd = standardDeviation();
        return sd * sd;
    }

    /** The point with half of the probability on each side. */
    default double median() {
        return inverseCumulativeProbability(0.5);
    }

    /** The interval with probability {@code level} that leaves equal tails. */
    default Interval interval(double level) {
        double tail = (1 - Checks.fraction("level", level)) / 2;
        return new Interval(inverseCumulativeProbability(tail), inverseSurvivalProbability(tail));
    }

    /**
     * The axis on which this law can be integrated at any shape, for rankings and contrasts. Without one they work from its
     * density, tails and quantiles, as far as doubles can hold its values. A law that wraps another can return that law's.
     */
    default Optional<Axis> axis() {
        return Optional.empty();
    }

    /** This law as its two tails. */
    default Tails tails() {
        return Tails.of(this);
    }

    @Override
    default Sampler createSampler(UniformRandomProvider rng) {
        return () -> draw(rng);
    }
}
