package dev.conjugate.core.math;

import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/** Gamma and Beta draws whose shapes change with every draw, so that there is no set-up to share. */
public final class UnequalGammas {
    private final ZigguratSampler.NormalizedGaussian normal;
    private final ZigguratSampler.Exponential exponential;

    /** What is left of an exponential variable, which has no memory, after paying the bounds on earlier costs. */
    private double budget;

    public UnequalGammas(UniformRandomProvider rng) {
        normal = ZigguratSampler.NormalizedGaussian.of(rng);
        exponential = ZigguratSampler.Exponential.of(rng);
        budget = exponential.sample();
    }

    public double gamma(double shape, double rate) {
        double draw = raised(shape) / rate;
        return shape < 1 ? Logs.timesExp(draw, logShortfall(shape)) : draw;
    }

    /** Near 1 the draw is the double nearest to the true value. */
    public double beta(double a, double b) {
        double first = raised(a);
        double second = raised(b);
        if (a < 1 || b < 1) {
            double log = logShortfall(a) - logShortfall(b);
            first = log < 0 ? Logs.timesExp(first, log) : first;
            second = log < 0 ? second : Logs.timesExp(second, -log);
        }
        double smaller = Math.min(first, second) / (first + second);
        return first < second ? smaller : 1 - smaller;
    }

    /** Below shape 1 a draw is one of shape + 1 times U^(1 / shape). */
    private double logShortfall(double shape) {
        return shape < 1 ? -exponential.sample() / shape : 0;
    }

    /** A draw of Gamma(shape), or of Gamma(shape + 1) for a shape below 1, by Marsaglia and Tsang's method. */
    private double raised(double shape) {
        double d = (shape < 1 ? shape + 1 : shape) - 1.0 / 3;
        double c = 1 / Math.sqrt(9 * d);
        double y = c * normal.sample();
        double bound = costBound(d, y);
        if (y > -1 && budget > bound) {
            budget -= bound;
        } else {
            while (!(budget > cost(d, y))) {
                y = c * normal.sample();
                budget = exponential.sample();
            }
            budget = exponential.sample();
        }
        double root = 1 + y;
        return d * root * (root * root);
    }

    /** Minus the log probability of accepting y. Unless y is above -1 it is infinite or NaN, which no budget exceeds. */
    public static double cost(double d, double y) {
        return -3 * d * (Logs.log1pMinusX(y) + y * y * (0.5 - y / 3));
    }

    /** 0.75 d y^4 / min(1, 1 + y), which is at least the cost. */
    public static double costBound(double d, double y) {
        return 0.75 * d * (y * y) * (y * y) / (1 + 0.5 * (y - Math.abs(y)));
    }
}
