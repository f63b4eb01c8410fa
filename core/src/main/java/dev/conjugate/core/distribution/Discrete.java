package dev.conjugate.core.distribution;

import dev.conjugate.core.math.CountTails;
import dev.conjugate.core.math.MixingWeights;
import java.io.Serializable;
import java.util.List;

/** A law on the counts 0, 1, 2 and so on. A moment is infinite where it diverges. */
public interface Discrete extends Serializable {
    /** The law of a draw from one of the components, chosen with a probability in proportion to exp(logWeight). */
    static Discrete mixture(double[] logWeights, List<? extends Discrete> components) {
        return new DiscreteMixture(MixingWeights.of(logWeights, components.size()), components);
    }

    /** A law from its masses and tails, for this library's own packages. */
    @SuppressWarnings("exports")
    static Discrete of(CountTails tails) {
        return new GivenCountLaw(tails);
    }

    /** log P(K = k). */
    double logProbability(long k);

    /** log P(K &le; k), also where the probability underflows. */
    double logCumulativeProbability(long k);

    /** log P(K &gt; k), also where the probability underflows. */
    double logSurvivalProbability(long k);

    /**
     * The smallest k with P(K &le; k) &ge; p.
     *
     * @throws ArithmeticException if that is beyond the range of {@code long}
     */
    long quantile(double p);

    /** The quantiles that leave at most (1 - level) / 2 on each side. They may be beyond the range of {@code long}. */
    Interval interval(double level);

    double getMean();

    /** The standard deviation, also where its square would overflow. */
    double standardDeviation();

    default double getVariance() {
        return standardDeviation() * standardDeviation();
    }

    /** P(K = k). */
    default double probability(long k) {
        return Math.exp(logProbability(k));
    }

    /** P(K &le; k). */
    default double cumulativeProbability(long k) {
        return Math.exp(logCumulativeProbability(k));
    }

    /** P(K &gt; k). */
    default double survivalProbability(long k) {
        return Math.exp(logSurvivalProbability(k));
    }
}
