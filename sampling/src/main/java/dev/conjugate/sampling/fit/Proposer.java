package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.support.Points;
import org.apache.commons.rng.UniformRandomProvider;

/** A proposal distribution that works a block of points at a time. */
public interface Proposer {
    Points newPoints();

    /**
     * Fills the points with proposals, and {@code logWeights} with minus their log density and {@code shift}. The density
     * is that of the natural values, so adding the target's log density gives the log weights.
     */
    void propose(UniformRandomProvider rng, double shift, Points points, double[] logWeights);

    /** Fills in the proposal's log density of each point's coordinates. */
    void logDensity(Points points, double[] out);

    /** An upper bound on the log weights if the target is as the fit saw it; negative infinity if none is known. */
    default double ceiling() {
        return Double.NEGATIVE_INFINITY;
    }
}
