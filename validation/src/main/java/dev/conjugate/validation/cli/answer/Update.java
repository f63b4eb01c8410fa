package dev.conjugate.validation.cli.answer;

import dev.conjugate.core.Marginal;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Data;
import dev.conjugate.validation.catalogue.Model;
import java.util.List;
import java.util.OptionalDouble;

/**
 * One step from a prior to a proper posterior.
 *
 * @param logEvidence empty under an improper prior
 */
public record Update(Prior prior, long rows, Belief posterior, OptionalDouble logEvidence) {
    public Update {
        if (!posterior.conjugate().isProper()) {
            // This throws, and says which data are lacking.
            posterior.conjugate().marginals();
        }
    }

    public static Update of(Prior prior, long rows, Data data) {
        return new Update(
                prior, rows, prior.belief().update(data), prior.belief().logEvidence(data));
    }

    public Model model() {
        return posterior.model();
    }

    /** The prior over the posterior's parameters: the data may have brought new categories. */
    public Belief priorBelief() {
        return prior.including(Prior.of(posterior).categories()).belief();
    }

    public List<Marginal> marginals() {
        return posterior.conjugate().marginals();
    }
}
