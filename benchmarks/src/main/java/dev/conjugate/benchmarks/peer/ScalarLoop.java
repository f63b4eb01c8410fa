package dev.conjugate.benchmarks.peer;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.model.DirichletMultinomial;
import dev.conjugate.core.model.LinearRegression;
import dev.conjugate.core.model.MultivariateNormal;
import dev.conjugate.core.model.NormalGamma;
import dev.conjugate.core.model.NormalPrior;
import dev.conjugate.sampling.draws.Chunks;
import java.util.List;
import java.util.stream.DoubleStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/**
 * Importance and rejection sampling of one posterior, a draw at a time. The log density is simplified by hand from the
 * closed form and the proposal is placed by hand, which is more help than our samplers get. The proposal is a Student t,
 * whose density needs no logarithm. Each loop keeps the sums for the means, sds and errors that our samplers report.
 */
public abstract class ScalarLoop {
    static final int PILOT = 100_000;

    /**
     * What a run found.
     *
     * @param otherSums the sums for sds and errors, added up only so that the JIT cannot drop them
     */
    public record Sums(double effectiveDraws, List<Double> means, double otherSums) {}

    final UniformRandomProvider rng = Chunks.stream(1, 0);
    final ZigguratSampler.NormalizedGaussian gaussian = ZigguratSampler.NormalizedGaussian.of(rng);

    private final ZigguratSampler.Exponential exponential = ZigguratSampler.Exponential.of(rng);
    private double bound;

    public static ScalarLoop of(Conjugate<?> posterior) {
        if (posterior instanceof NormalPrior<?, ?> normal) {
            return new NormalGammaLoop(normal, posterior instanceof NormalGamma);
        }
        if (posterior instanceof DirichletMultinomial dirichlet) {
            return new VectorLoop.OfDirichlet(dirichlet.concentrations());
        }
        if (posterior instanceof LinearRegression regression) {
            return new VectorLoop.OfRegression(regression);
        }
        if (posterior instanceof MultivariateNormal normal) {
            return new VectorLoop.OfTwoVariables(normal);
        }
        return OneParameterLoop.of(posterior.marginals().get(0).law().orElseThrow());
    }

    public abstract Sums importance(int draws);

    public abstract Sums rejection(int draws);

    /** Makes one proposal, keeps its values, and returns its weight. */
    abstract double propose();

    /** The envelope, from a pilot run. */
    final double bound() {
        if (bound == 0) {
            bound = 1.001
                    * DoubleStream.generate(this::propose)
                            .limit(PILOT)
                            .filter(Double::isFinite)
                            .max()
                            .orElseThrow();
        }
        return bound;
    }

    /** What turns standard Normals into a t with four degrees of freedom. */
    final double stretch() {
        return 1 / Math.sqrt(0.5 * (exponential.sample() + exponential.sample()));
    }
}
