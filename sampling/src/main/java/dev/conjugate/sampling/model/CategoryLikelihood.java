package dev.conjugate.sampling.model;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;

/** A sequence of draws from categories. */
public final class CategoryLikelihood implements Likelihood {
    private double[] counts = new double[2];

    public void add(int category, long count, long repeat) {
        if (category >= counts.length) {
            counts = Arrays.copyOf(counts, 2 * category);
        }
        counts[category] += (double) count * (double) repeat;
    }

    @Override
    public Target on(Support support) {
        double total = Arrays.stream(counts).sum();
        double atShares = Arrays.stream(counts)
                .filter(n -> n > 0)
                .map(n -> n * Math.log(n / total))
                .sum();
        return new PowerKernel(support, Arrays.copyOf(counts, support.parameters()), 0, atShares);
    }
}
