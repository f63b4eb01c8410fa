package dev.conjugate.core.decision;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.math.Mesh;
import dev.conjugate.core.math.Quadrature;
import dev.conjugate.core.math.StandardNormal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * The slow way to rank, for laws with an unbounded density that no shared axis can smooth,
 * such as a Gamma of shape 0.01 beside a Normal. It uses no density, and takes quadratic time.
 */
final class ByQuantiles {
    private static final double[] LEVELS = IntStream.rangeClosed(-4, 4)
            .mapToDouble(i -> StandardNormal.below(2 * i))
            .toArray();

    private ByQuantiles() {}

    /** The mean, over one group's quantiles, of the probability that all the others are worse. */
    static double probabilityBest(List<? extends Continuous> groups, int group, Goal goal) {
        List<Continuous> others = new ArrayList<>(groups);
        Continuous own = others.remove(group);
        List<double[]> ladders = new ArrayList<>(List.of(LEVELS, new double[] {1}));
        for (Continuous other : others) {
            ladders.add(Arrays.stream(LEVELS)
                    .map(p -> own.cumulativeProbability(other.inverseCumulativeProbability(p)))
                    .toArray());
        }
        DoubleUnaryOperator allWorse = p -> {
            double x = own.inverseCumulativeProbability(p);
            return others.stream()
                    .mapToDouble(
                            law -> goal == Goal.HIGHEST ? law.cumulativeProbability(x) : law.survivalProbability(x))
                    .reduce(1, (a, b) -> a * b);
        };
        return Quadrature.integrate(allWorse, Mesh.covering(ladders, 0), 1e-11, 1e-15);
    }
}
