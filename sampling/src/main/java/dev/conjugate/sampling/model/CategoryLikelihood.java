package dev.conjugate.sampling.model;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.numbers.core.Sum;

/** A sequence of draws from named categories. */
public final class CategoryLikelihood {
    private final Map<String, Sum> counts = new HashMap<>();

    public CategoryLikelihood() {}

    public void add(String category, long count, long repeat) {
        counts.computeIfAbsent(category, unused -> Sum.create()).addProduct((double) count, (double) repeat);
    }

    /** The likelihood of the probabilities of these categories, which include all that were drawn. */
    public Likelihood inOrder(List<String> categories) {
        if (!Set.copyOf(categories).containsAll(counts.keySet())) {
            throw new IllegalArgumentException("the categories must include all that were drawn");
        }
        double[] powers = categories.stream()
                .mapToDouble(
                        category -> counts.getOrDefault(category, Sum.create()).getAsDouble())
                .toArray();
        double total = Arrays.stream(powers).sum();
        double atPeak = Arrays.stream(powers)
                .filter(n -> n > 0)
                .map(n -> n * Math.log(n / total))
                .sum();
        return support -> Kernel.power(support, powers, 0, atPeak);
    }
}
