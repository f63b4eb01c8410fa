package dev.conjugate.core.model;

import dev.conjugate.core.math.Kernel;
import dev.conjugate.core.summary.RateLikelihood;
import dev.conjugate.core.summary.Rows;
import java.util.Arrays;
import org.apache.commons.numbers.core.Sum;

/**
 * Log evidence by Bayes' identity: likelihood times prior over posterior, all at the posterior mean. Each factor is a
 * peak and a drop (see {@link Kernel}), so nothing large cancels, as it does in a difference of log-gammas.
 */
final class Evidence {
    private Evidence() {}

    /** The log evidence under a Gamma prior. */
    static double ofRate(double shape, double rate, RateLikelihood data) {
        double newShape = shape + data.events();
        double newRate = Rows.finiteSum("the rate and the exposure", rate + data.exposure());
        return data.logAt(newShape, newRate)
                + Kernel.drop(shape, rate, newShape, newRate)
                + (Kernel.gammaPeak(shape) - Kernel.gammaPeak(newShape));
    }

    /** The log evidence under a Dirichlet prior, less the peak log likelihood of the counts. */
    static double ofShares(double[] concentrations, long[] counts) {
        double prior = Sum.of(concentrations).getAsDouble();
        double draws = (double) Arrays.stream(counts).sum();
        double total = prior + draws;
        Sum sum = Sum.of(Kernel.gammaPeak(total) - Kernel.gammaPeak(prior));
        for (int k = 0; k < counts.length; k++) {
            double posterior = concentrations[k] + counts[k];
            sum.add(Kernel.drop((double) counts[k], draws, posterior, total))
                    .add(Kernel.drop(concentrations[k], prior, posterior, total))
                    .add(Kernel.gammaPeak(concentrations[k]) - Kernel.gammaPeak(posterior));
        }
        return draws == 0 ? 0 : sum.getAsDouble();
    }
}
