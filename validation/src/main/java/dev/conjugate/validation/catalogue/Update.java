package dev.conjugate.validation.catalogue;

import dev.conjugate.core.Marginal;
import java.util.List;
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
}
