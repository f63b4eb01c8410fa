package dev.conjugate.validation.cli.answer;

import dev.conjugate.validation.catalogue.Belief;

/**
 * A group whose posterior is still improper. It cannot be ranked, but its data count once more of them come.
 *
 * @param reason what data it lacks
 */
public record Waiting(String label, long rows, Belief posterior, String reason) {
    /** Whether it differs from the reference prior, whose hyperparameters may be infinite and so cannot be saved. */
    public boolean holdsEvidence() {
        Belief reference = posterior.model().referencePrior();
        return !posterior
                .hyperparameters()
                .asMap()
                .equals(reference.hyperparameters().asMap());
    }
}
