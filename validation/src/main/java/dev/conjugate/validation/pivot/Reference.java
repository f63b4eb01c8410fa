package dev.conjugate.validation.pivot;

import dev.conjugate.sampling.support.Points;
import java.util.List;

/** An exact distribution in the form that the battery needs. {@link References} makes them. */
public interface Reference {
    List<Parameter> parameters();

    List<Pivot> pivots();

    /** New points in the coordinates from which {@link #computePivots} works. */
    Points newPoints();

    /** Fills a column per pivot from the points' coordinates, whatever their centres. */
    void computePivots(Points points, double[][] pivots);

    /** The same distribution in a form better suited to draws that have only natural values. */
    default Reference forValues() {
        return this;
    }

    /** Whether the parameters must sum to 1, which the pivots do not check. */
    default boolean sumsToOne() {
        return false;
    }

    /** How far, in sds, the rounding of its own hyperparameters may have moved this distribution. */
    default double blur() {
        return 0;
    }
}
