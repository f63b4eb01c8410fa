package dev.conjugate.core.hierarchy.normal;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.ContinuousMixture;
import dev.conjugate.core.distribution.Normal;
import dev.conjugate.core.hierarchy.table.ScaleTable;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;

/** Integrates the scale out of quantities that are Normal given it. What they share at each node, a C, is computed once. */
public final class GivenScale<C> {
    /** A Normal cdf whose sd is the scale stays bounded within pi / 4 of the real log scales. */
    private static final double WIDEST_REACH = 0.75;
    /** By how many of its sds a conditional mean may move within the reach. */
    private static final double DRIFT = 2;

    private static final int FINEST_LEVEL = 24;
    private static final double LIGHT = 1e-12;

    private record Key(int level, boolean deep) {}

    private record Level<C>(ScaleNodes nodes, List<C> shared) {
        double[] map(ToDoubleFunction<C> function) {
            double[] values = new double[shared.size()];
            Arrays.setAll(values, i -> function.applyAsDouble(shared.get(i)));
            return values;
        }
    }

    private final ScaleTable table;
    private final double logFloor;
    /** The order from which the moments of a law that grows with the scale cannot be given. */
    private final double tailIndex;

    private final DoubleFunction<C> atLogScale;
    private final Map<Key, Level<C>> levels = new ConcurrentHashMap<>();

    public GivenScale(ScaleTable table, double logFloor, DoubleFunction<C> atLogScale) {
        this.table = table;
        this.logFloor = logFloor;
        this.atLogScale = atLogScale;
        tailIndex = Math.min(
                table.tailIndex(), Double.isFinite(ScaleNodes.logMeanSquare(table)) ? Double.POSITIVE_INFINITY : 2);
    }

    /**
     * The law of {@code origin} plus a quantity with this conditional mean, which is bounded, and sd.
     *
     * @param grows whether the sd grows in proportion to a large scale, rather than to a limit
     */
    public Continuous normal(double origin, ToDoubleFunction<C> mean, ToDoubleFunction<C> sd, boolean grows) {
        if (grows && table.logScale().above(ScaleNodes.end(table)) > 1e-9) {
            throw new IllegalArgumentException(
                    "the scale's tail is too heavy to average over: give its prior a df of 0.1 or more, or an sdlog of 100 or less");
        }
        ToDoubleFunction<C> held = shared -> Math.max(1e-300, Math.min(1e300, sd.applyAsDouble(shared)));
        for (int level = 0; level <= FINEST_LEVEL; level++) {
            Level<C> at = level(level, false);
            double[] means = at.map(mean);
            double[] sds = at.map(held);
            if (drift(at.nodes, means, sds) * reach(level) <= DRIFT) {
                int finer = level + 1;
                return new NormalBlend(
                        origin,
                        at.nodes.weights(),
                        means,
                        sds,
                        grows ? tailIndex : Double.POSITIVE_INFINITY,
                        () -> mixture(level(finer, true), origin, mean, held));
            }
        }
        throw new IllegalArgumentException("the priors and the data are too far apart to integrate the scale out");
    }

    private static double reach(int level) {
        return Math.scalb(WIDEST_REACH, -level);
    }

    private Level<C> level(int level, boolean deep) {
        return levels.computeIfAbsent(new Key(level, deep), key -> {
            ScaleNodes nodes = ScaleNodes.of(table, logFloor, reach(level), deep);
            return new Level<>(
                    nodes, Arrays.stream(nodes.logScales()).mapToObj(atLogScale).toList());
        });
    }

    /** The fastest that the mean moves with the position, in sds. Steps within rounding are not counted. */
    private static double drift(ScaleNodes nodes, double[] means, double[] sds) {
        double fastest = 0;
        for (int i = 1; i < means.length; i++) {
            double step = Math.abs(means[i] - means[i - 1]) - 64 * Math.ulp(means[i]);
            if (step > 0 && Math.min(nodes.weights()[i], nodes.weights()[i - 1]) > LIGHT) {
                double distance = nodes.positions()[i] - nodes.positions()[i - 1];
                fastest = Math.max(fastest, step / Math.min(sds[i], sds[i - 1]) / distance);
            }
        }
        return fastest;
    }

    private ContinuousMixture mixture(Level<C> at, double origin, ToDoubleFunction<C> mean, ToDoubleFunction<C> sd) {
        return ContinuousMixture.of(
                Arrays.stream(at.nodes.weights())
                        .map(weight -> Math.log(Math.max(weight, Double.MIN_VALUE)))
                        .toArray(),
                at.shared.stream()
                        .map(shared -> Normal.of(origin + mean.applyAsDouble(shared), sd.applyAsDouble(shared)))
                        .toList());
    }
}
