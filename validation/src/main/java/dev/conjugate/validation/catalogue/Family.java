package dev.conjugate.validation.catalogue;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.validation.pivot.Reference;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;

/** What models with the same form of prior share. */
interface Family<M> {
    List<String> names();

    /** A proper prior. */
    M create(Hyperparameters hyperparameters);

    M restore(Hyperparameters hyperparameters);

    Hyperparameters describe(M belief);

    Target density(M belief);

    Reference reference(M belief, Optional<Spread> spread);

    Examples examples();

    default M including(M belief, List<String> categories) {
        return belief;
    }

    /**
     * Priors for the suite, as typed.
     *
     * @param conflicting sharp, and far from the ordinary prior's mean
     * @param ofShape the prior whose smallest shape is the given one; empty if the family has no shape
     */
    record Examples(String ordinary, String vague, String conflicting, DoubleFunction<String> ofShape) {}
}
