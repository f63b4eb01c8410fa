package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Exceedance;
import dev.conjugate.core.math.LogitBeta;

/** The number of successes in a fixed number of trials whose success probability is Beta(alpha, beta). */
public final class BetaBinomialLaw extends BetaMixture {
    private static final long serialVersionUID = 1;

    private final long trials;

    private BetaBinomialLaw(long trials, double alpha, double beta) {
        super(alpha, beta);
        this.trials = trials;
    }

    /** The law with P(K = k) = C(trials, k) B(alpha + k, beta + trials - k) / B(alpha, beta). */
    public static BetaBinomialLaw of(long trials, double alpha, double beta) {
        return new BetaBinomialLaw(Checks.nonNegative("trials", trials), alpha, beta);
    }

    public long trials() {
        return trials;
    }

    @Override
    public double getMean() {
        return largest() * p.getMean();
    }

    @Override
    public double standardDeviation() {
        double total = alpha() + beta();
        return Math.sqrt(getMean() * (beta() / total) * ((total + largest()) / (total + 1)));
    }

    @Override
    public double logProbability(long k) {
        return needsMirror(k) ? mirror().logProbability(trials - k) : super.logProbability(k);
    }

    @Override
    public double logCumulativeProbability(long k) {
        return needsMirror(k) ? mirror().logSurvivalProbability(trials - k - 1) : super.logCumulativeProbability(k);
    }

    @Override
    public double logSurvivalProbability(long k) {
        return needsMirror(k) ? mirror().logCumulativeProbability(trials - k - 1) : super.logSurvivalProbability(k);
    }

    /** Beyond 2^53 trials, doubles would round away the few failures that go with a count near the top. */
    private boolean needsMirror(long k) {
        return trials > 1L << 53 && k > trials - trials / 2;
    }

    /** The law of the failures. */
    private BetaBinomialLaw mirror() {
        return new BetaBinomialLaw(trials, /* alpha= */ beta(), /* beta= */ alpha());
    }

    @Override
    double largest() {
        return (double) trials;
    }

    @Override
    double logMass(double k) {
        double failures = largest() - k;
        if (k == 0 || failures == 0) {
            return k == 0 ? logRun(beta(), alpha(), failures) : logRun(alpha(), beta(), k);
        }
        return logOverlap(k, failures) + Math.log(1 / k + 1 / failures);
    }

    @Override
    double massRatio(double k) {
        return (largest() - k) / (k + 1) * ((alpha() + k) / (beta() + (largest() - k - 1)));
    }

    /** K &le; k exactly when the (k + 1)th smallest of the trials' uniform variables exceeds p. */
    @Override
    double integrateLogTail(double k, boolean lower) {
        LogitBeta orderStatistic = new LogitBeta(k + 1, largest() - k);
        return lower ? Exceedance.log(orderStatistic, p.kernel) : Exceedance.log(p.kernel, orderStatistic);
    }

    @Override
    double[] parameters() {
        return new double[] {largest(), alpha(), beta()};
    }
}
