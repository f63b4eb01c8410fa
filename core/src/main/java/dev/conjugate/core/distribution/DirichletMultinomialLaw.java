package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Checks;
import java.io.Serializable;

/** The counts per category of a fixed number of trials whose category probabilities are Dirichlet. */
public record DirichletMultinomialLaw(long trials, Dirichlet shares) implements Serializable {
    /** Checks that the number of trials is not negative. */
    public DirichletMultinomialLaw {
        Checks.nonNegative("trials", trials);
    }

    /** The law of {@code trials} draws under a Dirichlet with these concentrations. */
    public static DirichletMultinomialLaw of(long trials, double... concentrations) {
        return new DirichletMultinomialLaw(trials, Dirichlet.of(concentrations));
    }

    /** The log probability of these counts, in any order of arrival; minus infinity unless they sum to the trials. */
    public double logProbability(long... counts) {
        shares.requireSize("counts", counts.length);
        double logProbability = 0;
        long left = trials;
        for (int k = 0; k < counts.length - 1; k++) {
            if (counts[k] < 0 || counts[k] > left) {
                return Double.NEGATIVE_INFINITY;
            }
            logProbability += successes(left, shares.stick(k)).logProbability(counts[k]);
            left -= counts[k];
        }
        return left == counts[counts.length - 1] ? logProbability : Double.NEGATIVE_INFINITY;
    }

    /** The probability of these counts. */
    public double probability(long... counts) {
        return Math.exp(logProbability(counts));
    }

    /** The law of the count of category k. */
    public BetaBinomialLaw marginal(int k) {
        return successes(trials, shares.marginal(k));
    }

    private static BetaBinomialLaw successes(long trials, Beta p) {
        return BetaBinomialLaw.of(trials, p.alpha(), p.beta());
    }
}
