package dev.conjugate.core.math;

/**
 * Finds where a tail of a {@link LogitBeta} has a probability of at most 1/2. It works on u = side t, so that the tail
 * grows with u whether it is the lower (side 1) or the upper (side -1).
 */
record TailInverse(LogitBeta law, double p, int side) {
    private static final int MAX_STEPS = 12;

    /** The quantile t. */
    double solve() {
        if (p == 0) {
            return Math.copySign(Double.POSITIVE_INFINITY, -side);
        }
        if (p == 0.5 && law.a() == law.b()) {
            return 0;
        }
        double u = iterate(MAX_STEPS);
        return side * (Double.isNaN(u) ? bracket() : u);
    }

    /**
     * The solution, or NaN if it takes more steps. Each step fits A + B exp(c u) to the log tail: that converges
     * cubically, and is exact both where the tail is exponential and where it is doubly so.
     */
    double iterate(int steps) {
        double target = Math.log(p);
        double u = firstGuess();
        for (int i = 0; i < steps; i++) {
            LogitBeta.Point at = law.point(side * u);
            double logTail = law.logTail(at, side);
            double miss = target - logTail;
            double rise = Math.exp(law.logDensity(at) - logTail);
            double newton = miss / rise;
            double bend = Math.min(0, side * at.slope() - rise) * newton;
            double stretch = bend == 0 ? 1 : Logs.log1p(Math.max(bend, -0.98)) / bend;
            // Where the fitted curve never reaches the target, Newton's step is still safe.
            u += newton * (bend < 0 ? Math.max(stretch, 1) : stretch);
            if (Math.max(Math.abs(miss), Math.abs(bend)) < 1e-5) {
                return u;
            }
        }
        return Double.NaN;
    }

    /** Solves by bracketing. It is slower, but works at tiny shapes, where the slope can round to 0. */
    double bracket() {
        double target = Math.log(p);
        return Roots.anywhere(u -> law.logTail(law.point(side * u), side) - target);
    }

    /** The cube-root approximation of Wilson and Hilferty, carried over to two shapes. */
    double firstGuess() {
        double curvature = law.curvature();
        if (curvature < 0.25) {
            return side * law.knee();
        }
        double skew = side * law.asymmetry() / 3;
        double linear = StandardNormal.quantile(Math.max(p, 1e-300)) / Math.sqrt(curvature) - skew / curvature;
        return skew == 0 ? linear : Logs.log1p(Math.max(skew * linear, -0.9)) / skew;
    }
}
