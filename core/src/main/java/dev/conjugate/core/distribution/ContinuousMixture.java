package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Chart;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.MixingWeights;
import dev.conjugate.core.math.Roots;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * A finite mixture of continuous laws: a component is chosen by its weight, and the value is drawn from it. Weights are
 * kept as logs, so a component of weight 1e-2000 still decides a tail that only it reaches. Rankings and contrasts
 * use the axes of the components.
 */
public final class ContinuousMixture implements Continuous {
    private static final long serialVersionUID = 1;

    /** A component whose log tail is above this counts as whole, less its opposite tail. */
    private static final double NEARLY_WHOLE = -1e-4;

    private final MixingWeights weights;

    @SuppressWarnings("serial") // an immutable list, which is serialisable
    private final List<Continuous> components;

    private transient volatile @Nullable Relief relief;

    private ContinuousMixture(MixingWeights weights, List<? extends Continuous> components) {
        this.weights = weights;
        this.components = List.copyOf(components);
    }

    /** The mixture with weights in proportion to exp(logWeight). Each log weight must be finite. */
    public static ContinuousMixture of(double[] logWeights, List<? extends Continuous> components) {
        return new ContinuousMixture(MixingWeights.of(logWeights, components.size()), components);
    }

    /** The logs of the weights, which sum to 1. */
    public double[] logWeights() {
        return weights.logs();
    }

    /** The laws that are mixed, in the order of the weights. */
    public List<Continuous> components() {
        return components;
    }

    @Override
    public double logDensity(double x) {
        return weights.logAverage(k -> components.get(k).logDensity(x));
    }

    @Override
    public double logCumulativeProbability(double x) {
        return weights.logTail(k -> logTail(k, x, true), k -> logTail(k, x, false));
    }

    @Override
    public double logSurvivalProbability(double x) {
        return weights.logTail(k -> logTail(k, x, false), k -> logTail(k, x, true));
    }

    private double logTail(int k, double x, boolean lower) {
        Continuous law = components.get(k);
        return lower ? law.logCumulativeProbability(x) : law.logSurvivalProbability(x);
    }

    @Override
    public double probability(double from, double to) {
        double sum = 0;
        for (int k = 0; k < weights.size(); k++) {
            sum += weights.weight(k) * components.get(k).probability(from, to);
        }
        return Math.min(1, sum);
    }

    @Override
    public double inverseCumulativeProbability(double p) {
        return Checks.probability("p", p) <= 0.5 ? quantile(p, true) : quantile(1 - p, false);
    }

    @Override
    public double inverseSurvivalProbability(double p) {
        return Checks.probability("p", p) <= 0.5 ? quantile(p, false) : quantile(1 - p, true);
    }

    /** The quantile lies between the least and the greatest of the components' own. */
    private double quantile(double p, boolean lower) {
        if (p == 0) {
            return lower ? getSupportLowerBound() : getSupportUpperBound();
        }
        DoubleSummaryStatistics own = components.stream()
                .mapToDouble(law -> lower ? law.inverseCumulativeProbability(p) : law.inverseSurvivalProbability(p))
                .summaryStatistics();
        return Roots.within(x -> (lower ? 1 : -1) * surplus(x, p, lower), own.getMin(), own.getMax());
    }

    /**
     * Has the sign of the tail at x less p. Between far modes the tail is flat to the last bit, so the whole components
     * are first set against p, and what is left on each side is compared as a log ratio.
     */
    private double surplus(double x, double p, boolean lower) {
        double whole = -p;
        double logGained = Double.NEGATIVE_INFINITY;
        double logLacking = Double.NEGATIVE_INFINITY;
        for (int k = 0; k < weights.size(); k++) {
            double logTail = logTail(k, x, lower);
            if (logTail > NEARLY_WHOLE) {
                whole += weights.weight(k);
                logLacking = Logs.sum(logLacking, weights.log(k) + logTail(k, x, !lower));
            } else {
                logGained = Logs.sum(logGained, weights.log(k) + logTail);
            }
        }
        double ratio =
                Logs.sum(logGained, Math.log(Math.max(0, whole))) - Logs.sum(logLacking, Math.log(Math.max(0, -whole)));
        return Math.abs(ratio) > 1e-15 ? ratio : 0;
    }

    @Override
    public double getMean() {
        return weights.mean(k -> components.get(k).getMean());
    }

    @Override
    public double standardDeviation() {
        return weights.standardDeviation(
                k -> components.get(k).getMean(), k -> components.get(k).standardDeviation());
    }

    @Override
    public double getSupportLowerBound() {
        return components.stream()
                .mapToDouble(Continuous::getSupportLowerBound)
                .min()
                .orElseThrow();
    }

    @Override
    public double getSupportUpperBound() {
        return components.stream()
                .mapToDouble(Continuous::getSupportUpperBound)
                .max()
                .orElseThrow();
    }

    @Override
    public OptionalDouble mode() {
        return relief().mode();
    }

    /** Pieces that hold less than 1e-12 of the region's probability are left out. */
    @Override
    public List<Interval> highestDensityRegion(double level) {
        return relief().region(level);
    }

    Chart chart(Axis axis) {
        return new MixedChart(weights, components.stream().map(axis::chart).toList());
    }

    private Relief relief() {
        Relief known = relief;
        if (known == null) {
            known = Relief.of(this, components.stream().map(Relief::landmarks).toList());
            relief = known;
        }
        return known;
    }

    @Override
    public double draw(UniformRandomProvider rng) {
        return components.get(weights.draw(rng)).draw(rng);
    }

    @Override
    public void fill(UniformRandomProvider rng, double[] out, int count) {
        weights.fill(
                rng,
                new double[][] {out},
                count,
                (k, own, size) -> components.get(k).fill(rng, own[0], size));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ContinuousMixture that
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
