package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.Roots;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;

/** Highest-density regions, by the shape of the density. */
final class Regions {
    /** Beyond this log ratio of the two tails, the smaller is close to underflow. */
    private static final double MAX_IMBALANCE = 660;

    private Regions() {}

    /** The region of a density that never rises. */
    static List<Interval> falling(Continuous law, double level) {
        double upper = law.inverseCumulativeProbability(Checks.fraction("level", level));
        return List.of(new Interval(law.getSupportLowerBound(), upper));
    }

    /** The ends of the region of a density that rises to one peak and falls again. */
    static Interval aroundPeak(Tails tails, DoubleUnaryOperator logDensity, double level) {
        return equalDensityCuts(tails, logDensity, 1 - Checks.fraction("level", level));
    }

    /** The gap between the two pieces of the region of a U-shaped density. */
    static Interval aroundTrough(Tails tails, DoubleUnaryOperator logDensity, double level) {
        return equalDensityCuts(tails, x -> -logDensity.applyAsDouble(x), Checks.fraction("level", level));
    }

    /**
     * Two points of equal height with the given probability outside them. The search is over how the tails share it, so
     * the probability is right even where the density is too flat to place the points.
     */
    private static Interval equalDensityCuts(Tails tails, DoubleUnaryOperator height, double outside) {
        DoubleFunction<Interval> cuts = imbalance -> new Interval(
                tails.quantileBelow(outside * Logs.logistic(imbalance)),
                tails.quantileAbove(outside * Logs.logistic(-imbalance)));
        DoubleUnaryOperator tilt = imbalance -> {
            Interval ends = cuts.apply(imbalance);
            return height.applyAsDouble(ends.lower()) - height.applyAsDouble(ends.upper());
        };
        return cuts.apply(Roots.ofIncreasing(tilt, 0, 1, MAX_IMBALANCE, 1e-12));
    }
}
