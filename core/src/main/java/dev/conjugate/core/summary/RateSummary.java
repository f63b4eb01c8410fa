package dev.conjugate.core.summary;

import dev.conjugate.core.Summary;

/** Data that amounts to a {@link RateLikelihood}. Each model with a Gamma prior has a subclass for its kind of row. */
public abstract class RateSummary<S extends RateSummary<S>> implements Summary<S> {
    private static final long serialVersionUID = 1L;

    private final RateLikelihood likelihood;

    protected RateSummary(RateLikelihood likelihood) {
        this.likelihood = likelihood;
    }

    /** Its events add to a Gamma prior's shape, and its exposure to the rate. */
    public final RateLikelihood likelihood() {
        return likelihood;
    }

    @Override
    public final String toString() {
        return getClass().getSimpleName() + "[events=" + likelihood.events() + ", exposure=" + likelihood.exposure()
                + "]";
    }
}
