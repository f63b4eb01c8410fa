package dev.conjugate.sampling.model;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.support.Support;
import java.util.function.IntFunction;
import org.apache.commons.numbers.core.Sum;

/** The likelihoods proportional to x^power exp(-x exposure) in a positive parameter x. Each has a method to add a row. */
public final class ExposureLikelihood implements Likelihood {
    private final Sum power = Sum.create();
    private final Sum exposure = Sum.create();
    private final Sum constant = Sum.create();

    public ExposureLikelihood() {}

    /** count ~ Poisson(x exposure). */
    public void addPoisson(long count, double exposure, long repeat) {
        double events = (double) count;
        add(events, exposure, count == 0 ? 0 : Kernel.logGammaNormaliser(events, exposure) - Math.log(events), repeat);
    }

    /** Survival exp(-x time^k), ended by an event or censored; k = 1 is the exponential. */
    public void addWeibull(double time, double k, boolean event, long repeat) {
        double logHazardFactor = event && k != 1 ? Math.log(k) + (k - 1) * Math.log(time) : 0;
        add(event ? 1 : 0, Math.pow(time, k), logHazardFactor, repeat);
    }

    /** value ~ Gamma(k, rate x). */
    public void addGamma(double value, double k, long repeat) {
        add(k, value, Kernel.logGammaNormaliser(k, value) - Math.log(value), repeat);
    }

    /** value ~ Normal(mean, precision x); under an inverse Gamma prior the parameter is the variance. */
    public void addNormal(double value, double mean, long repeat) {
        add(0.5, 0.5 * (value - mean) * (value - mean), -0.5 * Kernel.LOG_TWO_PI, repeat);
    }

    /** value ~ Pareto(index x, minimum). */
    public void addPareto(double value, double minimum, long repeat) {
        add(1, Math.log1p((value - minimum) / minimum), -Math.log(value), repeat);
    }

    @Override
    public Target on(Support support) {
        return Kernel.gamma(support, power.getAsDouble(), exposure.getAsDouble(), constant.getAsDouble());
    }

    GroupRows asGroup() {
        double events = power.getAsDouble();
        double total = exposure.getAsDouble();
        double fixed = constant.getAsDouble();
        double logRate = total > 0 ? Math.log((events + 0.5) / total) : 0;
        double magnitude = Math.abs(fixed) + events * (2 + Math.abs(logRate));
        IntFunction<Target> term = parameter -> new Kernel(Support.POSITIVE, magnitude, (points, logDensity) -> {
            BlockMath.addLinear(fixed, events, points.log(parameter), 0, logDensity, points.size());
            BlockMath.addMultiple(-total, points.value(parameter), logDensity, points.size());
        });
        return new GroupRows(term, logRate, total > 0 ? events + 0.5 : 0);
    }

    private void add(double rowPower, double rowExposure, double rowConstant, long repeat) {
        power.addProduct((double) repeat, rowPower);
        exposure.addProduct((double) repeat, rowExposure);
        constant.addProduct((double) repeat, rowConstant);
    }
}
