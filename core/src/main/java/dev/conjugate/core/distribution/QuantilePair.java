package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.LogitBeta;
import dev.conjugate.core.math.Roots;
import java.util.function.DoubleUnaryOperator;

/** Two quantiles that a prior is asked to have, in increasing order. */
record QuantilePair(double p1, double x1, double p2, double x2) {
    /** The search covers log shapes up to this size, far more than any realistic pair of quantiles needs. */
    private static final double MAX_LOG_SHAPE = 200;

    /** Checks that the quantiles, given in either order, could belong to a continuous law. */
    static QuantilePair of(double p1, double x1, double p2, double x2) {
        Checks.fraction("p1", p1);
        Checks.fraction("p2", p2);
        Checks.finite("x1", x1);
        Checks.finite("x2", x2);
        if (p1 == p2) {
            throw Checks.failure("p2", "different from p1", p2);
        }
        boolean rising = p1 < p2;
        var pair = rising ? new QuantilePair(p1, x1, p2, x2) : new QuantilePair(p2, x2, p1, x1);
        if (pair.x1 >= pair.x2) {
            String side = rising ? "above" : "below";
            throw Checks.failure("x2", side + " x1 (" + Checks.show(x1) + ") since p2 is " + side + " p1", x2);
        }
        return pair;
    }

    /** The shape at which an increasing function of it is zero, or the nearest shape that is searched. */
    static double solveShape(DoubleUnaryOperator function) {
        double log = Roots.ofIncreasing(s -> function.applyAsDouble(Math.exp(s)), 0, 1, MAX_LOG_SHAPE, 1e-15);
        return Math.exp(Math.max(-MAX_LOG_SHAPE, Math.min(MAX_LOG_SHAPE, log)));
    }

    /** The distance between the two quantiles of a kernel. */
    double spread(LogitBeta kernel) {
        return kernel.quantileBelow(p2) - kernel.quantileBelow(p1);
    }

    /** Returns the fitted law, unless the search ran out of range before it met both quantiles. */
    <L extends Continuous> L confirm(L law) {
        if (!(meets(law, p1, x1) && meets(law, p2, x2))) {
            throw new IllegalArgumentException("no " + law.getClass().getSimpleName()
                    + " with parameters in range has quantiles " + x1 + " at " + p1 + " and " + x2 + " at " + p2);
        }
        return law;
    }

    private static boolean meets(Continuous law, double p, double x) {
        return Math.abs(law.inverseCumulativeProbability(p) - x) <= 1e-6 * x;
    }
}
