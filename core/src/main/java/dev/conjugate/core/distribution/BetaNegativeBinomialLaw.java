package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Exceedance;
import dev.conjugate.core.math.LogitBeta;

/** The number of failures before r successes, where the success probability is Beta(alpha, beta). */
public final class BetaNegativeBinomialLaw extends BetaMixture {
    private static final long serialVersionUID = 1;

    private final double r;

    private BetaNegativeBinomialLaw(double r, double alpha, double beta) {
        super(alpha, beta);
        this.r = r;
    }

    /** The law with P(K = k) = C(k + r - 1, k) B(alpha + r, beta + k) / B(alpha, beta). Its tail index is alpha. */
    public static BetaNegativeBinomialLaw of(double r, double alpha, double beta) {
        return new BetaNegativeBinomialLaw(Checks.positive("r", r), alpha, beta);
    }

    /** The number of successes waited for. */
    public double r() {
        return r;
    }

    @Override
    public double getMean() {
        return alpha() > 1 ? r * (beta() / (alpha() - 1)) : Double.POSITIVE_INFINITY;
    }

    @Override
    public double standardDeviation() {
        double a = alpha() - 1;
        return alpha() > 2
                ? Math.sqrt(getMean()) * Math.sqrt((r + a) / a) * Math.sqrt((beta() + a) / (alpha() - 2))
                : Double.POSITIVE_INFINITY;
    }

    @Override
    double logMass(double k) {
        return k == 0 ? logRun(alpha(), beta(), r) : logOverlap(r, k) - Math.log(k);
    }

    @Override
    double massRatio(double k) {
        return (r + k) / (k + 1) * ((beta() + k) / (alpha() + beta() + r + k));
    }

    /** K &le; k exactly when p exceeds a Beta(r, k + 1) variable. */
    @Override
    double integrateLogTail(double k, boolean lower) {
        LogitBeta threshold = new LogitBeta(r, k + 1);
        return lower ? Exceedance.log(p.kernel, threshold) : Exceedance.log(threshold, p.kernel);
    }

    @Override
    double[] parameters() {
        return new double[] {r, alpha(), beta()};
    }
}
