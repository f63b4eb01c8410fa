package dev.conjugate.sampling.model;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.support.Support;
import org.apache.commons.numbers.core.Sum;

/** x ~ Normal(mu, sd), with each row's sd known. */
public final class KnownSdLikelihood implements Likelihood {
    private final RowFactor rows = new RowFactor(1);
    private final Sum constant = Sum.create();

    public KnownSdLikelihood() {}

    public void add(double x, double sd, long repeat) {
        rows.add(Math.sqrt((double) repeat) / sd, x);
        constant.addProduct((double) repeat, -Math.log(sd) - 0.5 * Kernel.LOG_TWO_PI);
    }

    @Override
    public Target on(Support support) {
        return Kernel.squares(support, rows.triangle(), rows.origin(), constant.getAsDouble());
    }
}
