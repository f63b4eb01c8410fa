package dev.conjugate.cli.report.plot;

import dev.conjugate.cli.report.page.Layer.Point;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.distribution.Tails;
import dev.conjugate.core.math.Roots;
import dev.conjugate.core.model.NormalPrior;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A highest-density contour of a Normal-Gamma law. With u = log(precision rate / power) and z = (mu - mean)
 * sqrt(kappa precision), its log density is a constant less {@code power (e^u - 1 - u) + z^2 / 2}, so each contour is
 * where that sum has one value, its drop.
 *
 * @param power of the precision in the density: shape - 1/2 for a density of the precision, shape + 1/2 of its logarithm
 *     and shape + 3/2 of the variance
 */
record Contour(NormalPrior<?, ?> belief, double power, double drop) {
    private static final int NODES = 32;
    private static final double NEGLIGIBLE_Z = 8;
    private static final int STEPS = 80;

    /** The contour that holds this much probability. */
    static Contour holding(double mass, NormalPrior<?, ?> belief, double power) {
        double logDrop =
                Roots.ofIncreasing(log -> new Contour(belief, power, Math.exp(log)).mass() - mass, 0, 1, 40, 1e-6);
        return new Contour(belief, power, Math.exp(logDrop));
    }

    /** The closed outline in mu and the precision or variance. It starts at its lowest precision. */
    List<Point> outline(boolean ofPrecision) {
        double low = crossing(drop, -1);
        double high = crossing(drop, 1);
        return IntStream.range(0, 2 * STEPS)
                .mapToObj(step -> {
                    double angle = Math.PI * step / STEPS;
                    double u = low + (high - low) * (1 - Math.cos(angle)) / 2;
                    double z = Math.copySign(Math.sqrt(2 * Math.max(0, drop - fall(u))), Math.sin(angle));
                    double logPrecision =
                            u + Math.log(power) - Math.log(belief.precision().rate());
                    double offset = z == 0 ? 0 : z * Math.exp(-logPrecision / 2) / Math.sqrt(belief.kappa());
                    return new Point(belief.mean() + offset, Math.exp(ofPrecision ? logPrecision : -logPrecision));
                })
                .toList();
    }

    /** Integrates over z, which is standard Normal, the probability of the precisions inside. */
    private double mass() {
        Tails logGamma = Gamma.ofShapeRate(belief.shape(), power).logTails();
        double reach = Math.min(Math.sqrt(2 * drop), NEGLIGIBLE_Z);
        double sum = 0;
        for (int node = 0; node < NODES; node++) {
            // z = reach sin(angle) smooths the square root at the contour's tip.
            double angle = Math.PI / 2 * (node + 0.5) / NODES;
            double z = reach * Math.sin(angle);
            double left = drop - z * z / 2;
            double inside = logGamma.below(crossing(left, 1)) - logGamma.below(crossing(left, -1));
            sum += inside * Math.exp(-z * z / 2) * reach * Math.cos(angle);
        }
        return sum * Math.sqrt(Math.PI / 2) / NODES;
    }

    private double fall(double u) {
        return power * (Math.expm1(u) - u);
    }

    /** The u on one side of zero at which the density has fallen this far. */
    private double crossing(double target, int side) {
        double guess = Math.min(1, Math.sqrt(2 * target / power));
        return side * Roots.ofIncreasing(u -> fall(side * u) - target, 0, guess, Double.MAX_VALUE, 1e-9 * guess);
    }
}
