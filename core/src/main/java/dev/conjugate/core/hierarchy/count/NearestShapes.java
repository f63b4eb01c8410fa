package dev.conjugate.core.hierarchy.count;

import dev.conjugate.core.hierarchy.count.CountFamily.Shapes;
import dev.conjugate.core.hierarchy.table.DensityTable;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.Roots;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/**
 * The Beta or Gamma law nearest to a new group's, which has the same means of {@link CountFamily#logValue} and
 * {@link CountFamily#logRest}. Each is matched by its gap to the log of the mean, which keeps its digits in a narrow law.
 */
public final class NearestShapes {
    private final CountPosterior posterior;
    private final CountFamily family;
    private final double mean;

    private NearestShapes(CountPosterior posterior) {
        this.posterior = posterior;
        family = posterior.family;
        mean = posterior.mean(node -> family.mean(node.population()));
    }

    /** Empty if one of those means is infinite. */
    public static Optional<Shapes> of(CountPosterior posterior) {
        if (!posterior.density.hasLogMeans()) {
            return Optional.empty();
        }
        var nearest = new NearestShapes(posterior);
        return Optional.of(posterior.family.isBounded() ? nearest.beta() : nearest.gamma());
    }

    private Shapes gamma() {
        double gap = posterior.mean(node -> logGap(node.concentration()) + excess(node.u() - Math.log(mean)));
        double shape = Math.exp(root(log -> gap - logGap(Math.exp(log)), -Math.log(gap), 1e-13));
        return new Shapes(shape, shape / mean);
    }

    private Shapes beta() {
        double rest = posterior.mean(node -> family.value(-node.u()));
        double[] gaps = {betaGap(0, mean), betaGap(1, rest)};
        // For each total of the shapes, the two misses are made equal by a shift of the logit of the mean.
        DoubleBinaryOperator first = (total, shift) -> miss(mean, rest, total, shift) - gaps[0];
        DoubleBinaryOperator second = (total, shift) -> miss(rest, mean, total, -shift) - gaps[1];
        DoubleUnaryOperator shiftAt = total ->
                root(shift -> second.applyAsDouble(total, shift) - first.applyAsDouble(total, shift), 0, 1e-30);
        DoubleUnaryOperator surplus = log -> {
            double shift = shiftAt.applyAsDouble(Math.exp(log));
            return -mean * first.applyAsDouble(Math.exp(log), shift)
                    - rest * second.applyAsDouble(Math.exp(log), shift);
        };
        double total = Math.exp(root(surplus, -Math.log(mean * gaps[0] + rest * gaps[1]), 1e-13));
        return family.population(Logs.ratio(mean, rest) + shiftAt.applyAsDouble(total), total);
    }

    /** log E[p] - E[log p] for side 0, and the same of 1 - p for side 1. */
    private double betaGap(int side, double share) {
        // The term 1 / a can draw its mean from values of mu that underflow, so the tables supply it.
        return posterior.meanWithVariance(side)
                + posterior.mean(node -> {
                    double a = side == 0
                            ? node.population().a()
                            : node.population().b();
                    double logShare = family.logValue(side == 0 ? node.u() : -node.u());
                    double regular = logGap(a + 1) + logShare + Math.log(node.concentration()) - Math.log1p(a);
                    return (a > 1 ? logGap(a) - 1 / a : regular)
                            - logGap(node.concentration())
                            + excess(logShare - Math.log(share));
                });
    }

    /** log(share) - E[log p] under the Beta with this total whose mean has the logit of the share plus a shift. */
    private static double miss(double share, double rest, double total, double shift) {
        double logRatio =
                Math.abs(shift) < 1 ? Math.log1p(rest * Math.expm1(-shift)) : Math.log(share + rest * Math.exp(-shift));
        return logGap(total * share * Math.exp(-logRatio)) - logGap(total) + logRatio;
    }

    /** exp(x) - 1 - x. */
    private static double excess(double x) {
        return Math.abs(x) < 0.1 ? -Logs.log1pMinusX(Math.expm1(x)) : Math.expm1(x) - x;
    }

    /** log x - digamma(x). */
    private static double logGap(double x) {
        if (x < 15) {
            return Math.log(x / (x + 1)) + 1 / x + logGap(x + 1);
        }
        double s = 1 / (x * x);
        return 0.5 / x + s * (1.0 / 12 - s * (1.0 / 120 - s * (1.0 / 252 - s * (1.0 / 240 - s / 132))));
    }

    private static double root(DoubleUnaryOperator increasing, double start, double tolerance) {
        double root = Roots.ofIncreasing(increasing, start, 1, CountFamily.FAR, tolerance);
        if (!Double.isFinite(root)) {
            throw DensityTable.beyondReach("the prior nearest to a new group is beyond the range of doubles");
        }
        return root;
    }
}
