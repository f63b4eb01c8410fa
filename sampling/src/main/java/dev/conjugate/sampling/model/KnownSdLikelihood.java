package dev.conjugate.sampling.model;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.support.Support;
import java.util.function.IntFunction;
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

    GroupRows asGroup() {
        double[][] triangle = rows.triangle();
        double root = triangle[0][0];
        double mean = rows.origin()[0] + (root == 0 ? 0 : triangle[0][1] / root);
        double atMean = constant.getAsDouble() - 0.5 * triangle[1][1] * triangle[1][1];
        IntFunction<Target> term = parameter -> new Kernel(
                Support.REAL,
                Math.abs(atMean) + Math.abs(root * mean),
                (points, logDensity) ->
                        Kernel.addNormal(atMean, root, points.value(parameter), mean, logDensity, points.size()));
        return new GroupRows(term, mean, root * root);
    }
}
