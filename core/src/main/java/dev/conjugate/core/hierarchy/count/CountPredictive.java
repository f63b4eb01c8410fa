package dev.conjugate.core.hierarchy.count;

import dev.conjugate.core.hierarchy.count.CountFamily.Shapes;
import dev.conjugate.core.math.CountTails;
import dev.conjugate.core.math.LogitBeta;
import dev.conjugate.core.math.Quadrature;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/**
 * The count in a further row of a group: a binomial or Poisson law, averaged over the group's posterior.
 *
 * @param size the row's trials or exposure
 */
public record CountPredictive(CountFamily family, LinkedLaw parameter, double size) implements CountTails {
    @Override
    public double largest() {
        return family.isBounded() || size == 0 ? size : Double.POSITIVE_INFINITY;
    }

    @Override
    public double logMass(double k) {
        if (k == 0 || k == largest()) {
            return size == 0 ? 0 : k == 0 ? logTail(0, true) : logTail(k - 1, false);
        }
        // As a function of y, the probability of k is a conjugate density times a constant.
        LinkTable law = parameter.link();
        return logMean(new Shapes(k, rest(k)), law::logDensity) + Math.log(1 / k + 1 / (largest() - k));
    }

    /** K &le; k exactly when the parameter is below the value at which event k + 1 would occur. */
    @Override
    public double logTail(double k, boolean lower) {
        LinkTable law = parameter.link();
        return Math.min(0, logMean(new Shapes(k + 1, rest(k)), y -> law.logTail(y, lower)));
    }

    private double rest(double k) {
        return family.isBounded() ? size - k : size;
    }

    /** The log of the mean of exp(f) under a conjugate law. */
    private double logMean(Shapes law, DoubleUnaryOperator f) {
        LogitBeta kernel = family.kernel(law);
        double centre = law.centre();
        DoubleStream rungs = DoubleStream.of(-80, -40, -20, -10, -5, -2, 0, 2, 5, 10, 20, 40, 80)
                .map(widths -> widths * kernel.width());
        DoubleStream edges = Arrays.stream(parameter.link().table().edges()).map(y -> y - centre);
        double[] breakpoints = DoubleStream.concat(rungs, edges).sorted().toArray();
        DoubleUnaryOperator log = t -> kernel.logDensity(t) + f.applyAsDouble(centre + t);
        double level = Arrays.stream(breakpoints).map(log).max().orElseThrow();
        return level
                + Math.log(Quadrature.integrate(t -> Math.exp(log.applyAsDouble(t) - level), breakpoints, 1e-9, 0));
    }

    @Override
    public double mean() {
        return size * parameter.getMean();
    }

    @Override
    public double sd() {
        double sd = parameter.standardDeviation();
        if (size == 0) {
            return 0;
        }
        return family.isBounded()
                ? Math.sqrt(mean() * (1 - parameter.getMean()) + size * (size - 1) * sd * sd)
                : Math.hypot(Math.sqrt(mean()), size * sd);
    }
}
