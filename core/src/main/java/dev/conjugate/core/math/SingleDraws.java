package dev.conjugate.core.math;

import org.apache.commons.rng.UniformRandomProvider;

/** Exact draws, one at a time, that keep no state and allocate nothing. */
public final class SingleDraws {
    private static final int CELLS = 256;

    private SingleDraws() {}

    public static double normal(UniformRandomProvider rng) {
        return Ziggurat.normal(rng, rng.nextLong());
    }

    public static double exponential(UniformRandomProvider rng) {
        double uniform = rng.nextDouble();
        // Small uniform draws are coarse, so the far tail starts afresh: the law has no memory.
        return uniform < 0x1p-16 ? 16 * Logs.LOG_2 + exponential(rng) : -Math.log(uniform);
    }

    public static double gamma(UniformRandomProvider rng, double shape, double rate) {
        return gamma(rng, shape, rate, raised(rng, shape));
    }

    /** The same from a draw of rate 1 and the {@link #raisedShape}. */
    public static double gamma(UniformRandomProvider rng, double shape, double rate, double raised) {
        double draw = raised / rate;
        return shape < 1 ? Logs.timesExp(draw, logShortfall(rng, shape)) : draw;
    }

    /** The log of a Gamma draw of rate 1, also where the draw itself would underflow. */
    public static double logGamma(UniformRandomProvider rng, double shape) {
        return Math.log(raised(rng, shape)) + logShortfall(rng, shape);
    }

    /** Near 1 the draw is the double nearest to the true value. */
    public static double beta(UniformRandomProvider rng, double a, double b) {
        return beta(rng, a, b, raised(rng, a), raised(rng, b));
    }

    /** The same from two Gamma draws, each of the {@link #raisedShape}. */
    public static double beta(UniformRandomProvider rng, double a, double b, double raisedA, double raisedB) {
        double first = raisedA;
        double second = raisedB;
        if (a < 1 || b < 1) {
            double log = logShortfall(rng, a) - logShortfall(rng, b);
            first = log < 0 ? Logs.timesExp(first, log) : first;
            second = log < 0 ? second : Logs.timesExp(second, -log);
        }
        return share(first, second);
    }

    /** first / (first + second), and near 1 the nearest double. It has no branch, so that a loop of it is vectorised. */
    public static double share(double first, double second) {
        double total = first + second;
        double whole = Math.rint(first / total);
        return whole + (first - whole * first - whole * second) / total;
    }

    /** Below shape 1 a draw is one of shape + 1 times U^(1 / shape). */
    private static double logShortfall(UniformRandomProvider rng, double shape) {
        return shape < 1 ? -exponential(rng) / shape : 0;
    }

    /** The shape, or shape + 1 if it is below 1. It has no branch, so that a loop of it is vectorised. */
    public static double raisedShape(double shape) {
        return shape + Math.max(0, 1 - Math.floor(shape));
    }

    /** A Gamma draw of the {@link #raisedShape}. */
    private static double raised(UniformRandomProvider rng, double shape) {
        double d = centre(raisedShape(shape));
        double root = cubeRoot(rng, d, spread(d));
        return d * root * (root * root);
    }

    /** The d of Marsaglia and Tsang's method, for a shape of at least 1. */
    public static double centre(double shape) {
        return shape - 1.0 / 3;
    }

    /** The sd of the proposal for {@link #cubeRoot}. */
    public static double spread(double d) {
        return 1 / (3 * Math.sqrt(d));
    }

    /**
     * The cube root of a Gamma draw over d. It is 1 + y for a Normal y, which is accepted if a uniform variable exceeds
     * 1 - exp(-cost). The first eight bits of that variable nearly always settle it, and one random number has them to
     * spare: they move y by less than 1e-13 of its sd.
     */
    public static double cubeRoot(UniformRandomProvider rng, double d, double spread) {
        long bits = rng.nextLong();
        double y = spread * Ziggurat.normal(rng, bits);
        int cell = (int) (bits >>> Ziggurat.LAYER_BITS) & (CELLS - 1);
        // Above -0.5, 1.5 d y^4 is at least the cost bound, and needs no division.
        return y > -0.5 && cell >= 1.5 * CELLS * d * (y * y) * (y * y) ? 1 + y : settle(rng, d, spread, y, cell);
    }

    private static double settle(UniformRandomProvider rng, double d, double spread, double y, int cell) {
        double uniform = (cell + rng.nextDouble()) / CELLS;
        boolean isAccepted = y > -1 && (uniform > costBound(d, y) || uniform > -Math.expm1(-cost(d, y)));
        return isAccepted ? 1 + y : cubeRoot(rng, d, spread);
    }

    /** Minus the log probability of accepting y. Unless y is above -1 it is infinite or NaN. */
    public static double cost(double d, double y) {
        return -3 * d * (Logs.log1pMinusX(y) + y * y * (0.5 - y / 3));
    }

    /** 0.75 d y^4 / min(1, 1 + y), which is at least the cost. Unless y is above -1 it is infinite. */
    public static double costBound(double d, double y) {
        double twiceLeast = 2 + (y - Math.abs(y));
        return d * (y * y) * (3 * y * y) / (twiceLeast + Math.abs(twiceLeast));
    }
}
