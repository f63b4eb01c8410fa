package dev.conjugate.sampling.model;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.support.Support;

/** Reduces rows to their log likelihood, with all its constants. It does not check the rows. */
public interface Likelihood {
    /** The log likelihood of the rows so far, as a function on the support of the model's prior. */
    Target on(Support support);

    /** The unnormalised posterior, whose integral is the evidence. */
    default Target times(Target prior) {
        Target likelihood = on(prior.support());
        return prior.terms().isEmpty()
                ? Kernel.product(prior, likelihood)
                : new MixedDensity(prior.terms().stream()
                        .map(term -> Kernel.product(term, likelihood))
                        .toList());
    }
}
