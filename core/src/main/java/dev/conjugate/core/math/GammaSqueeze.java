package dev.conjugate.core.math;

import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/**
 * Many Gamma draws by Marsaglia and Tsang's method, for shapes of at least 1: with y Normal, d (1 + y)^3 is accepted if an
 * exponential variable exceeds a small cost. A cheap bound on the cost settles 199 draws in 200 at shape 6, and since an
 * exponential variable has no memory, the budget that is left after paying the bound serves for the next draw.
 */
public final class GammaSqueeze {
    private final UniformRandomProvider rng;
    private final ZigguratSampler.NormalizedGaussian normal;
    private final ZigguratSampler.Exponential exponential;
    private double[] ds = {};
    private double[] bounds = {};

    public GammaSqueeze(UniformRandomProvider rng) {
        this.rng = rng;
        normal = ZigguratSampler.NormalizedGaussian.of(rng);
        exponential = ZigguratSampler.Exponential.of(rng);
    }

    /** Draws of Gamma(shape, rate). */
    public void fill(double shape, double rate, double[] out, int count) {
        fillNormal(out, count);
        double d = SingleDraws.centre(shape);
        double spread = SingleDraws.spread(d);
        double centre = d / rate;
        double budget = exponential.sample();
        for (int i = 0; i < count; i++) {
            double y = spread * out[i];
            double bound = SingleDraws.costBound(d, y);
            if (budget > bound) {
                budget -= bound;
            } else {
                y = accepted(d, y, budget);
                budget = exponential.sample();
            }
            out[i] = timesCube(centre, y);
        }
    }

    private void fillNormal(double[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = normal.sample();
        }
    }

    /**
     * Draws of rate 1, each with the {@link SingleDraws#raisedShape} of {@code shapes[i] + added}. The arithmetic is in loops
     * of its own, which the JIT vectorises.
     */
    public void fill(double[] shapes, double added, double[] out, int count) {
        if (ds.length < count) {
            ds = new double[count];
            bounds = new double[count];
        }
        Ziggurat.fill(rng, out, count);
        scale(shapes, added, ds, out, count);
        bound(ds, out, bounds, count);
        pay(out, count);
        cube(ds, out, count);
    }

    /** Finds each d, and turns Normal draws to y. */
    private static void scale(double[] shapes, double added, double[] ds, double[] ys, int count) {
        for (int i = 0; i < count; i++) {
            double d = SingleDraws.centre(SingleDraws.raisedShape(shapes[i] + added));
            ds[i] = d;
            ys[i] *= SingleDraws.spread(d);
        }
    }

    private static void bound(double[] ds, double[] ys, double[] bounds, int count) {
        for (int i = 0; i < count; i++) {
            bounds[i] = SingleDraws.costBound(ds[i], ys[i]);
        }
    }

    private void pay(double[] ys, int count) {
        double budget = exponential.sample();
        int i = 0;
        while (i < count) {
            for (; i < count - 7; i += 8) {
                double eight = sumOfFour(bounds, i) + sumOfFour(bounds, i + 4);
                if (!(budget > eight)) {
                    break;
                }
                budget -= eight;
            }
            for (; i < count && budget > bounds[i]; i++) {
                budget -= bounds[i];
            }
            if (i < count) {
                ys[i] = accepted(ds[i], ys[i], budget);
                budget = exponential.sample();
                i++;
            }
        }
    }

    private static double sumOfFour(double[] terms, int from) {
        return (terms[from] + terms[from + 1]) + (terms[from + 2] + terms[from + 3]);
    }

    private static void cube(double[] ds, double[] ys, int count) {
        for (int i = 0; i < count; i++) {
            ys[i] = timesCube(ds[i], ys[i]);
        }
    }

    /** The proposal if the budget covers its exact cost, or else the first new one that is accepted. */
    private double accepted(double d, double proposal, double budget) {
        double y = proposal;
        for (double left = budget; !(left > SingleDraws.cost(d, y)); left = exponential.sample()) {
            y = SingleDraws.spread(d) * normal.sample();
        }
        return y;
    }

    private static double timesCube(double factor, double y) {
        double root = 1 + y;
        return factor * root * (root * root);
    }
}
