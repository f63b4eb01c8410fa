package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.LogitBeta;
import dev.conjugate.core.math.Logs;

/**
 * The number of failures before r successes, for any real r: P(K = k) = C(k + r - 1, k) p^r (1 - p)^k. It is also a
 * Poisson count whose rate is Gamma.
 */
public final class NegativeBinomial extends CountLaw {
    private static final long serialVersionUID = 1;

    private final double r;
    private final double successes;
    private final double failures;

    private NegativeBinomial(double r, double successes, double failures) {
        this.r = r;
        this.successes = successes;
        this.failures = failures;
    }

    /** The law with mean r (1 - p) / p, where p is the success probability. */
    public static NegativeBinomial of(double r, double successProbability) {
        Checks.positive("successProbability", Checks.probability("successProbability", successProbability));
        return ofOdds(r, successProbability, 1 - successProbability);
    }

    /** The law with p = successes / (successes + failures), which keeps the digits of 1 - p when p is near 1. */
    public static NegativeBinomial ofOdds(double r, double successes, double failures) {
        return new NegativeBinomial(
                Checks.positive("r", r),
                Checks.positive("successes", successes),
                Checks.nonNegative("failures", failures));
    }

    /** The number of successes waited for. */
    public double r() {
        return r;
    }

    /** The probability of a success. */
    public double successProbability() {
        return successes / (successes + failures);
    }

    @Override
    public double getMean() {
        return r * (failures / successes);
    }

    @Override
    public double standardDeviation() {
        return Math.sqrt(getMean()) / Math.sqrt(successProbability());
    }

    @Override
    double largest() {
        return failures == 0 ? 0 : Double.POSITIVE_INFINITY;
    }

    @Override
    double logMass(double k) {
        if (k == 0) {
            return -r * Logs.log1pExp(Logs.ratio(failures, successes));
        }
        LogitBeta kernel = new LogitBeta(r, k);
        return kernel.logDensity(kernel.atOdds(successes, failures)) - Math.log(k);
    }

    /** P(K &le; k) = P(Beta(r, k + 1) &le; p). */
    @Override
    double logTail(double k, boolean lower) {
        LogitBeta kernel = new LogitBeta(r, k + 1);
        double t = kernel.atOdds(successes, failures);
        return lower ? kernel.logBelow(t) : kernel.logAbove(t);
    }

    @Override
    double[] parameters() {
        return new double[] {r, successes, failures};
    }
}
