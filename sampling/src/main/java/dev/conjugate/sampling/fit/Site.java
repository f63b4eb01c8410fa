package dev.conjugate.sampling.fit;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** A point in unconstrained coordinates, with the log of the target's density over the proposal's there. */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
record Site(double[] position, double logWeight) {
    /** The weights of the sites, with that many of the largest lowered to the next. */
    static ToDoubleFunction<Site> weightsCapped(List<Site> sites, int capped) {
        double[] sorted = sites.stream().mapToDouble(Site::logWeight).sorted().toArray();
        double cap = sorted[sorted.length - 1 - capped];
        return site -> Math.exp(Math.min(0, site.logWeight - cap));
    }
}
