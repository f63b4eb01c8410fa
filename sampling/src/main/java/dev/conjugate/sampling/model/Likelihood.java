package dev.conjugate.sampling.model;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.support.Support;

/** Reduces rows, which it takes to be valid, to their log likelihood with all its constants. */
public interface Likelihood {
    /** The log likelihood of the rows so far, as a function on the support of the model's prior. */
    Target on(Support support);

    /** The unnormalised posterior, whose integral is the evidence. */
    default Target times(Target prior) {
        return Product.of(prior, on(prior.support()));
    }
}
