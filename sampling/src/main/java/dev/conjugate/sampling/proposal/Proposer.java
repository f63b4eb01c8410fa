package dev.conjugate.sampling.proposal;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.support.Points;
import java.util.OptionalDouble;
import org.apache.commons.rng.UniformRandomProvider;

/** Proposes blocks of points and weighs them against a target. */
public interface Proposer {
    Points newPoints();

    /** Fills {@code count} points, and their log target density less their log proposal density and {@code shift}. */
    void weigh(Target target, UniformRandomProvider rng, int count, double shift, Points points, double[] logWeights);

    /** Fills in the log density of proposing the coordinates of each point. */
    void logDensity(Points points, double[] out);

    /** The log weight that is never exceeded if the target is as the fit saw it. */
    default OptionalDouble expectedCeiling() {
        return OptionalDouble.empty();
    }
}
