package dev.conjugate.benchmarks.peer;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.model.DirichletMultinomial;
import dev.conjugate.core.model.LinearRegression;
import dev.conjugate.core.model.MultivariateNormal;
import dev.conjugate.core.model.NormalGamma;
import dev.conjugate.core.model.NormalPrior;

/**
 * A posterior's log density, simplified by hand from its closed form, on unconstrained coordinates that are centred and
 * scaled by hand. That is more help than our samplers get.
 */
public interface HandWritten {
    int dimension();

    default int parameters() {
        return dimension();
    }

    /** The log density, up to a constant, at standardised coordinates {@code t}; also fills the natural values. */
    double logDensity(double[] t, double[] values);

    static HandWritten of(Conjugate<?> posterior) {
        if (posterior instanceof NormalPrior<?, ?> normal) {
            Gamma precision = normal.precision();
            boolean asPrecision = posterior instanceof NormalGamma;
            return new ScalarDensities.OfNormalGamma(
                    normal.mean(), normal.kappa(), precision.shape(), precision.rate(), asPrecision);
        }
        if (posterior instanceof DirichletMultinomial dirichlet) {
            return new VectorDensities.OfDirichlet(dirichlet.concentrations());
        }
        if (posterior instanceof LinearRegression regression) {
            return new VectorDensities.OfRegression(regression);
        }
        if (posterior instanceof MultivariateNormal normal) {
            return new VectorDensities.OfTwoVariables(normal);
        }
        return ScalarDensities.of(posterior.marginals().get(0).law().orElseThrow());
    }
}
