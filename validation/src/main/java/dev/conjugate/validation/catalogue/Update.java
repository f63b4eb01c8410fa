package dev.conjugate.validation.catalogue;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.hierarchy.Hierarchy;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * One exact step from a prior to a posterior, which may still be improper.
 *
 * @param prior with any categories that the rows brought
 * @param logEvidence empty under an improper prior
 */
public record Update(Belief prior, long rows, Belief posterior, OptionalDouble logEvidence) {
    public Model model() {
        return posterior.model();
    }

    /** Those of the posterior. If it is improper, this throws an exception that says which data are lacking. */
    public List<Marginal> marginals() {
        return posterior.conjugate().marginals();
    }

    /** What was believed before about the parameter at an index; nothing if the prior is improper or has no such law. */
    public Optional<Continuous> priorOf(int parameter) {
        Conjugate<?> before = prior.conjugate();
        if (!before.isProper()) {
            return Optional.empty();
        }
        List<Marginal> known = before.marginals();
        return before instanceof Hierarchy<?> hierarchy && parameter >= known.size()
                ? Optional.of(hierarchy.newGroup())
                : known.get(parameter).law();
    }

    /** The posterior, if it is a hierarchy. */
    public Optional<Hierarchy<?>> hierarchy() {
        return posterior.conjugate() instanceof Hierarchy<?> own ? Optional.of(own) : Optional.empty();
    }
}
