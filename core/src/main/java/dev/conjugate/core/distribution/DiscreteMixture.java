package dev.conjugate.core.distribution;

import dev.conjugate.core.math.MixingWeights;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A finite mixture of laws of counts. */
final class DiscreteMixture extends CountLaw {
    private static final long serialVersionUID = 1;

    private final MixingWeights weights;

    @SuppressWarnings("serial") // an immutable list, which is serialisable
    private final List<Discrete> components;

    DiscreteMixture(MixingWeights weights, List<? extends Discrete> components) {
        this.weights = weights;
        this.components = List.copyOf(components);
    }

    @Override
    double largest() {
        return components.stream()
                .mapToDouble(law -> law instanceof CountLaw own ? own.largest() : Double.POSITIVE_INFINITY)
                .max()
                .orElseThrow();
    }

    @Override
    double logMass(double k) {
        return weights.logAverage(i -> components.get(i).logProbability((long) k));
    }

    @Override
    double logTail(double k, boolean lower) {
        return weights.logTail(i -> logTail(components.get(i), k, lower), i -> logTail(components.get(i), k, !lower));
    }

    /** This library's laws also have tails beyond the range of {@code long}. */
    private static double logTail(Discrete law, double k, boolean lower) {
        if (law instanceof CountLaw own) {
            return own.boundedLogTail(k, lower);
        }
        return lower ? law.logCumulativeProbability((long) k) : law.logSurvivalProbability((long) k);
    }

    @Override
    public double getMean() {
        return weights.mean(i -> components.get(i).getMean());
    }

    @Override
    public double standardDeviation() {
        return weights.standardDeviation(
                i -> components.get(i).getMean(), i -> components.get(i).standardDeviation());
    }

    @Override
    double[] parameters() {
        return weights.logs();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DiscreteMixture that
                && weights.equals(that.weights)
                && components.equals(that.components);
    }

    @Override
    public int hashCode() {
        return 31 * weights.hashCode() + components.hashCode();
    }

    @Override
    public String toString() {
        return "Mixture(" + weights + ", " + components + ")";
    }
}
