package dev.conjugate.sampling;

import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;

/**
 * A log density, known up to a constant, of the parameters' natural values. If it is a prior times a likelihood with all their
 * constants, the samplers' evidence is the marginal likelihood. It may be called from several threads at once.
 */
public interface Target {
    Support support();

    /** Adds the log density at each point to {@code logDensity}; negative infinity means no mass. */
    void addLogDensity(Points points, double[] logDensity);

    /** A bound on the absolute rounding error of the log density near its mass, where large terms cancel in it. */
    default double roundingError() {
        return 0;
    }

    /** Whether the density is known to have a single mode, which spares the samplers a search for others. */
    default boolean hasOneMode() {
        return false;
    }

    /**
     * Densities on the same support whose sum this is, such as each component of a mixture prior times the likelihood; none by
     * default. The samplers fit a proposal to each, and so miss none, however narrow and far from the others it is.
     */
    default List<Target> terms() {
        return List.of();
    }

    /** A target of one parameter. */
    static Target of(Support support, DoubleUnaryOperator logDensity) {
        if (support.parameters() != 1) {
            throw new IllegalArgumentException(
                    "the support must have one parameter, but has " + support.parameters() + "; use Target.ofVector");
        }
        return ofVector(support, values -> logDensity.applyAsDouble(values[0]));
    }

    /** A target of any number of parameters; the array it is given is reused. */
    static Target ofVector(Support support, ToDoubleFunction<double[]> logDensity) {
        return new PointwiseTarget(support, logDensity, 1);
    }
}
