package dev.conjugate.core.distribution;

import dev.conjugate.core.math.LogitBeta;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.SaddlePoint;

/** A count of trials whose success probability p is Beta(alpha, beta). Short tails are summed, long ones integrated. */
abstract class BetaMixture extends CountLaw {
    private static final long serialVersionUID = 1;

    /** Summing this many terms costs less than an integral. */
    static final int MAX_TERMS = 2000;

    final Beta p;

    BetaMixture(double alpha, double beta) {
        p = Beta.of(alpha, beta);
    }

    /** The first shape of the success probability. */
    public double alpha() {
        return p.alpha();
    }

    /** The second shape of the success probability. */
    public double beta() {
        return p.beta();
    }

    /** P(K = k + 1) / P(K = k). */
    abstract double massRatio(double k);

    /** The same as {@link #logTail}, as the probability that one Beta variable exceeds another. */
    abstract double integrateLogTail(double k, boolean lower);

    /**
     * log E[p^s (1 - p)^f] / B(s, f) for positive s and f, by Bayes' identity at the posterior mode, where each of the
     * three densities is in saddle-point form.
     */
    final double logOverlap(double s, double f) {
        LogitBeta data = new LogitBeta(s, f);
        double a = alpha() + s;
        double b = beta() + f;
        return data.logDensity(data.atOdds(a, b))
                + p.kernel.logDensity(p.kernel.atOdds(a, b))
                - new LogitBeta(a, b).logDensity(0);
    }

    /** log E[q^n] for q ~ Beta(a, b): the log probability of n successes in a row. */
    static double logRun(double a, double b, double n) {
        double corners = SaddlePoint.stirlingRemainder(a + n)
                - SaddlePoint.stirlingRemainder(a)
                + (SaddlePoint.stirlingRemainder(a + b) - SaddlePoint.stirlingRemainder(a + b + n));
        // Stirling's formula for the four log-gammas, grouped into terms that are no larger than the result.
        return (a - 0.5) * Math.log1p(n / (a + b + n) * (b / a))
                - n * Math.log1p(b / (a + n))
                - b * Math.log1p(n / (a + b))
                + corners;
    }

    @Override
    final double logTail(double k, boolean lower) {
        double near = sumLogTail(k, lower);
        if (near < -0.01) {
            return near;
        }
        // The opposite tail gives this one unless that would cancel.
        double far = sumLogTail(k, !lower);
        if (far < -0.01) {
            return Logs.complement(far);
        }
        return integrateLogTail(k, lower);
    }

    /** The log tail term by term, or NaN if it has too many terms or they outgrow a double. */
    private double sumLogTail(double k, boolean lower) {
        double terms = lower ? k + 1 : largest() - k;
        if (terms > MAX_TERMS) {
            return Double.NaN;
        }
        double term = 1;
        double sum = 1;
        for (int i = 1; i < terms; i++) {
            term *= lower ? 1 / massRatio(k - i) : massRatio(k + i);
            sum += term;
        }
        return Double.isFinite(sum) ? logMass(lower ? k : k + 1) + Math.log(sum) : Double.NaN;
    }
}
