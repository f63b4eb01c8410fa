package dev.conjugate.validation.named;

import dev.conjugate.core.Marginal;
import dev.conjugate.validation.problem.Problem;
import java.util.List;

/**
 * What a named problem is made from: a catalogue model, or a shape with its numbers. Each kind says what its parameters and
 * its unconstrained coordinates are.
 */
public sealed interface Source permits ModelSource, Funnel, Banana, HeavyTails {
    /** The name of the model or the shape. Problems that share it differ only in their numbers. */
    String family();

    /** The number of unconstrained coordinates. Finding it does not work out the truth. */
    int dimension();

    /** The problem under that name, with its exact summaries. */
    Solved solve(String name);

    /** A problem, with the name, the moments and if possible the law of each parameter, in order. */
    record Solved(Problem problem, List<Marginal> marginals) {}
}
