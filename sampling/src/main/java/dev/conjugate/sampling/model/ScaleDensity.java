package dev.conjugate.sampling.model;

import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.support.Points;
import org.apache.commons.numbers.gamma.LogBeta;

/** The textbook prior of a scale, such as a hierarchy's tau or a regression's sigma. */
@FunctionalInterface
public interface ScaleDensity {
    /** Adds the log density at each point, given its scale and the logarithm of that. It may use the first three scratch arrays. */
    void add(Points points, double[] scale, double[] log, double[] logDensity);

    static ScaleDensity flat() {
        return (points, scale, log, logDensity) -> {};
    }

    static ScaleDensity halfNormal(double width) {
        double constant = Math.log(2 / width) - 0.5 * Kernel.LOG_TWO_PI;
        return (points, scale, log, logDensity) ->
                Kernel.addNormal(constant, 1 / width, scale, 0, logDensity, points.size());
    }

    /** One degree of freedom gives the half-Cauchy. */
    static ScaleDensity halfT(double df, double width) {
        double logUnit = Math.log(width) + 0.5 * Math.log(df);
        double constant = Math.log(2) - logUnit - LogBeta.value(0.5, df / 2);
        return (points, scale, log, logDensity) -> {
            // With y = log(scale / unit), log(1 + e^2y) is y + |y| + log(1 + e^-2|y|), which never overflows.
            int n = points.size();
            double[] work = points.scratch(0);
            double[] small = points.scratch(1);
            for (int i = 0; i < n; i++) {
                work[i] = -2 * Math.abs(log[i] - logUnit);
            }
            BlockMath.exp(work, small, points.scratch(2), n);
            BlockMath.log1pOfFraction(small, work, points.scratch(2), n);
            for (int i = 0; i < n; i++) {
                double y = log[i] - logUnit;
                logDensity[i] += constant - 0.5 * (df + 1) * (y + Math.abs(y) + work[i]);
            }
        };
    }

    static ScaleDensity exponential(double rate) {
        return (points, scale, log, logDensity) ->
                BlockMath.addLinear(Math.log(rate), -rate, scale, 0, logDensity, points.size());
    }

    static ScaleDensity logNormal(double meanlog, double sdlog) {
        double constant = -Math.log(sdlog) - 0.5 * Kernel.LOG_TWO_PI;
        return (points, scale, log, logDensity) -> {
            Kernel.addNormal(constant, 1 / sdlog, log, meanlog, logDensity, points.size());
            BlockMath.addMultiple(-1, log, logDensity, points.size());
        };
    }
}
