package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.StandardNormal;
import java.util.function.DoubleUnaryOperator;

/** Bounds and quantile search for a discrete law. Counts are doubles here, because a heavy tail can pass 2^63. */
abstract class CountLaw extends Law implements Discrete {
    private static final long serialVersionUID = 1;

    /** A tail this close to its target, in relative terms, counts as equal: exact ties are common and must hold. */
    private static final double TIE = 5e-14;

    /** The largest count with any probability. */
    double largest() {
        return Double.POSITIVE_INFINITY;
    }

    /** log P(K = k) for k in the support. */
    abstract double logMass(double k);

    /** log P(K &le; k) if {@code lower}, else log P(K &gt; k), for k from 0 to below the largest count. */
    abstract double logTail(double k, boolean lower);

    @Override
    public double logProbability(long k) {
        return k < 0 || (double) k > largest() ? Double.NEGATIVE_INFINITY : Math.min(0, logMass((double) k));
    }

    @Override
    public double logCumulativeProbability(long k) {
        return boundedLogTail((double) k, true);
    }

    @Override
    public double logSurvivalProbability(long k) {
        return boundedLogTail((double) k, false);
    }

    final double boundedLogTail(double k, boolean lower) {
        if (k < 0 || k >= largest()) {
            return (k < 0) == lower ? Double.NEGATIVE_INFINITY : 0;
        }
        return logTail(k, lower);
    }

    @Override
    public long quantile(double p) {
        double k = Checks.probability("p", p) <= 0.5 ? search(p, true) : search(1 - p, false);
        if (k > 0x1p63) {
            throw new ArithmeticException("the quantile of " + this + " at " + p + " is " + k + ", beyond a long");
        }
        return (long) k;
    }

    @Override
    public Interval interval(double level) {
        double tail = (1 - Checks.fraction("level", level)) / 2;
        return new Interval(search(tail, true), search(tail, false));
    }

    /** The smallest count whose lower tail is at least p, or whose upper tail is at most p. */
    private double search(double p, boolean lower) {
        if (p == 0) {
            return lower ? 0 : largest();
        }
        int side = lower ? 1 : -1;
        double target = Math.log(p) - side * TIE;
        DoubleUnaryOperator surplus = k -> side * (boundedLogTail(k, lower) - target);
        double sd = standardDeviation();
        double guess = Double.isFinite(sd) ? getMean() + side * sd * StandardNormal.quantile(p) : 0;
        double start = Math.rint(Math.max(0, Math.min(largest(), guess)));
        return CountSearch.firstNonNegative(surplus, start, Double.isFinite(sd) ? Math.ceil(sd / 4) : 1, largest());
    }
}
