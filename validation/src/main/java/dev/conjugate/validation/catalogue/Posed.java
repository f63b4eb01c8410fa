package dev.conjugate.validation.catalogue;

import dev.conjugate.core.Conjugate;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.model.Likelihood;
import dev.conjugate.validation.problem.Truth;

/**
 * One prior and its rows, put to both sides.
 *
 * @param likelihood the samplers' own reduction of the rows
 * @param target prior times likelihood: all that a sampler is told
 */
public record Posed(Update exact, Likelihood likelihood, Target target) {
    public Conjugate<?> posterior() {
        return exact.posterior().conjugate();
    }

    public Truth truth() {
        return Truth.of(posterior());
    }
}
