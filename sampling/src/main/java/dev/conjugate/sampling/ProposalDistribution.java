package dev.conjugate.sampling;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * A distribution of your own to propose from, over the parameters' natural values. It may be called from several threads
 * at once. {@code Proposal.of} makes one from two lambdas.
 */
public interface ProposalDistribution {
    /** Fills the values of one draw. */
    void draw(UniformRandomProvider rng, double[] values);

    /** The normalised log density. */
    double logDensity(double[] values);
}
