package dev.conjugate.sampling.model;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.support.Support;

/** x ~ Normal(mu, covariance), both unknown. */
public final class MultivariateNormalLikelihood implements Likelihood {
    private final RowFactor rows;
    private double count;

    public MultivariateNormalLikelihood(int variables) {
        rows = new RowFactor(variables);
    }

    public void add(double[] x, long repeat) {
        rows.add(Math.sqrt((double) repeat), x);
        count += (double) repeat;
    }

    @Override
    public Target on(Support support) {
        double[] origin = rows.origin();
        return Kernel.matrix(rows.triangle(), origin, count / 2, -count / 2 * origin.length * Kernel.LOG_TWO_PI);
    }
}
