package dev.conjugate.core.model;

import dev.conjugate.core.math.RateKernel;
import dev.conjugate.core.math.Rows;
import java.util.Arrays;
import org.apache.commons.numbers.core.Sum;

/**
 * Log evidence by Bayes' identity: likelihood times prior over posterior, all at the posterior mean. Each factor is
 * its maximum less a deviance (see {@link RateKernel}). The usual difference of log-gammas would cancel at large counts.
 */
final class Evidence {
    private Evidence() {}

    /** The log evidence under a Gamma prior. */
    static double ofRate(double shape, double rate, double events, double exposure, double peak) {
        double newShape = shape + events;
        double newRate = Rows.finiteSum("the rate and the exposure", rate + exposure);
        return peak
                + RateKernel.drop(events, exposure, newShape, newRate)
                + RateKernel.drop(shape, rate, newShape, newRate)
                + (RateKernel.gammaPeak(shape) - RateKernel.gammaPeak(newShape));
    }

    /** The log evidence under a Dirichlet prior, less the peak log likelihood of the counts. */
    static double ofShares(double[] concentrations, long[] counts) {
        double prior = Sum.of(concentrations).getAsDouble();
        double draws = (double) Arrays.stream(counts).sum();
        double total = prior + draws;
        Sum sum = Sum.of(RateKernel.gammaPeak(total) - RateKernel.gammaPeak(prior));
        for (int k = 0; k < counts.length; k++) {
            double posterior = concentrations[k] + counts[k];
            sum.add(RateKernel.drop((double) counts[k], draws, posterior, total))
                    .add(RateKernel.drop(concentrations[k], prior, posterior, total))
                    .add(RateKernel.gammaPeak(concentrations[k]) - RateKernel.gammaPeak(posterior));
        }
        return draws == 0 ? 0 : sum.getAsDouble();
    }
}
