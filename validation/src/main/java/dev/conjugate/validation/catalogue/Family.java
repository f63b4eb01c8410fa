package dev.conjugate.validation.catalogue;

import dev.conjugate.core.Conjugate;
import dev.conjugate.sampling.Target;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Function;

/**
 * What models with the same form of prior share. M is the model's class in {@code core}.
 *
 * @param create a proper belief from typed hyperparameters
 * @param restore a belief, perhaps improper, from saved ones
 * @param density the textbook density of typed or saved hyperparameters, with no help from {@code core}
 */
record Family<M extends Conjugate<?>>(
        Class<M> type,
        List<String> names,
        Function<Hyperparameters, M> create,
        Function<Hyperparameters, M> restore,
        Function<M, Hyperparameters> describer,
        Function<Hyperparameters, Target> density,
        Examples examples) {

    /**
     * Priors for the suite, as typed.
     *
     * @param conflicting sharp, and far from the ordinary prior's mean
     * @param ofShape the prior whose smallest shape is the given one; empty if the family has no shape
     */
    record Examples(String ordinary, String vague, String conflicting, DoubleFunction<String> ofShape) {}

    Hyperparameters describe(Conjugate<?> belief) {
        return describer.apply(type.cast(belief));
    }
}
