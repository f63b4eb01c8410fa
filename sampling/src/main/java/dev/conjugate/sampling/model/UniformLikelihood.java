package dev.conjugate.sampling.model;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.support.Support;

/** x ~ Uniform(0, upper). It is zero below the largest x, so it moves the edge of the prior's support there. */
public final class UniformLikelihood implements Likelihood {
    private double count;
    private double largest;

    public UniformLikelihood() {}

    public void add(double x, long repeat) {
        count += (double) repeat;
        largest = repeat > 0 ? Math.max(largest, x) : largest;
    }

    @Override
    public Target on(Support support) {
        double[] power = {-count};
        return largest == 0
                ? Kernel.power(support, power, 0, 0)
                : Kernel.power(support.narrowedBeyond(largest), power, 0, count * Math.log(largest));
    }
}
