package dev.conjugate.sampling.model;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.List;

/** Densities multiplied, on the support of the last. */
record Product(Support support, List<Target> terms) implements Target {
    static Target of(Target... terms) {
        return new Product(terms[terms.length - 1].support(), List.of(terms));
    }

    @Override
    public void addLogDensity(Points points, double[] logDensity) {
        for (int t = 0; t < terms.size(); t++) {
            terms.get(t).addLogDensity(points, logDensity);
        }
    }

    // Not so for densities in general, but a product of kernels of one family is in that family.
    @Override
    public boolean hasOneMode() {
        return terms.stream()
                .allMatch(term -> (term instanceof Kernel || term instanceof Product) && term.hasOneMode());
    }

    @Override
    public double roundingError() {
        return terms.stream().mapToDouble(Target::roundingError).sum();
    }
}
