package dev.conjugate.validation.problem;

import dev.conjugate.core.Conjugate;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Spread;
import java.util.List;
import java.util.Optional;
import org.apache.commons.statistics.distribution.ContinuousDistribution;

/**
 * An exact distribution in the form that the battery needs: independent pivots with known laws. For a distribution of
 * your own with several parameters, see {@link Pivots}.
 */
public interface Truth {
    /** Any continuous distribution of one parameter. */
    static Truth of(String name, ContinuousDistribution law) {
        return Truths.ofLaw(name, law);
    }

    /** A belief from {@code core}, with parameters in the order of its marginals. A model of your own must have only one. */
    static Truth of(Conjugate<?> belief) {
        return Truths.ofBelief(belief, Optional.empty());
    }

    /** The same for draws that state a Normal's spread in this form, whichever the model uses. */
    static Truth of(Conjugate<?> belief, Spread spread) {
        return Truths.ofBelief(belief, Optional.of(spread));
    }

    List<Parameter> parameters();

    List<Pivot> pivots();

    /** New points in the coordinates from which {@link #computePivots} works. */
    Points newPoints();

    /** Fills a column per pivot from the points' coordinates, whatever their centres. */
    void computePivots(Points points, double[][] pivots);

    /** The same, by a truth that may share the work among so many threads if it is slow. */
    default void computePivots(Points points, double[][] pivots, int threads) {
        computePivots(points, pivots);
    }

    /** The same distribution in a form better suited to draws that have only natural values. */
    default Truth forValues() {
        return this;
    }

    /** Whether the parameters must sum to 1, which the pivots do not check. */
    default boolean sumsToOne() {
        return false;
    }

    /** From this index on, each parameter enters only its own pivot, as a hierarchy's groups do. */
    default int firstSeparate() {
        return parameters().size();
    }

    /** How far, in sds, the rounding of its own hyperparameters may have moved this distribution. */
    default double blur() {
        return 0;
    }
}
