package dev.conjugate.core.hierarchy;

import dev.conjugate.core.distribution.Tails;

/** A belief with one unknown scale, as a chain of conditional laws. Draws from elsewhere are judged by it. */
public interface UnknownScale {
    /** The place of the scale among the belief's marginals. */
    int scaleIndex();

    /** The marginal law of the log of the scale. */
    Tails logScale();

    /**
     * Turns draws into scores that are independent and standard Normal if the draws are right: the Normal quantile of each
     * parameter's cdf, given the scale and the parameters before it in the chain. Several threads may call at once.
     *
     * @param draws natural values as {@code draws[parameter][0..count)}, ordered as the marginals
     * @param scores of the same shape; the scale's column is left alone
     */
    void score(double[][] draws, double[][] scores, int count);

    /** The most, in conditional sds, by which rounding a typical draw to doubles moves a score. */
    double scoreRounding();
}
