package dev.conjugate.benchmarks.peer;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.model.DirichletMultinomial;
import dev.conjugate.core.model.LinearRegression;
import dev.conjugate.core.model.MultivariateNormal;
import dev.conjugate.core.model.NormalGamma;
import dev.conjugate.core.model.NormalPrior;
import dev.conjugate.sampling.parallel.Chunks;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.apache.commons.statistics.descriptive.Max;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.Sum;
import org.apache.commons.statistics.descriptive.SumOfSquares;

/**
 * Importance and rejection sampling of one posterior, a draw at a time. The log density is simplified by hand from the
 * closed form, the proposal is placed by hand, and its width is tuned on the first call, which is more help than our
 * samplers get. The proposal is a Student t, whose tails bound the weights and whose density needs no logarithm. Each loop
 * keeps the sums for the means, sds and errors that our samplers report.
 */
public abstract class ScalarLoop {
    private static final int PILOT = 10_000;

    /**
     * What a run found.
     *
     * @param otherSums the sums for sds and errors, added up only so that the JIT cannot drop them
     */
    public record Sums(double effectiveDraws, List<Double> means, double otherSums) {}

    final UniformRandomProvider rng = Chunks.stream(1, 0);
    final ZigguratSampler.NormalizedGaussian gaussian = ZigguratSampler.NormalizedGaussian.of(rng);
    // The width of the proposal, in standardised coordinates.
    double scale;

    private final ZigguratSampler.Exponential exponential = ZigguratSampler.Exponential.of(rng);
    private double importanceScale;
    private double rejectionScale;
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

    public final Sums importance(int draws) {
        if (importanceScale == 0) {
            importanceScale = bestScale(ScalarLoop::effectiveShare);
        }
        scale = importanceScale;
        return weigh(draws);
    }

    public final Sums rejection(int draws) {
        if (rejectionScale == 0) {
            rejectionScale = bestScale(weights -> Mean.of(weights).getAsDouble() / largest(weights));
            bound = 1.001 * largest(pilot(rejectionScale, 10 * PILOT));
        }
        scale = rejectionScale;
        return accept(draws, bound);
    }

    abstract Sums weigh(int draws);

    abstract Sums accept(int draws, double bound);

    /** Makes one proposal, keeps its values, and returns its weight. */
    abstract double propose();

    /** What turns standard Normals into a t with four degrees of freedom. */
    final double stretch() {
        return 1 / Math.sqrt(0.5 * (exponential.sample() + exponential.sample()));
    }

    /** The scale, from 0.6 to 1.5, whose pilot's weights are most efficient. */
    private double bestScale(ToDoubleFunction<double[]> efficiency) {
        return IntStream.rangeClosed(12, 30)
                .mapToObj(k -> Map.entry(k / 20.0, efficiency.applyAsDouble(pilot(k / 20.0, PILOT))))
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    private double[] pilot(double scale, int draws) {
        this.scale = scale;
        return DoubleStream.generate(this::propose)
                .limit(draws)
                .filter(Double::isFinite)
                .toArray();
    }

    private static double effectiveShare(double[] weights) {
        return Math.pow(Sum.of(weights).getAsDouble(), 2)
                / SumOfSquares.of(weights).getAsDouble();
    }

    private static double largest(double[] weights) {
        return Max.of(weights).getAsDouble();
    }
}
