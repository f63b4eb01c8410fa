package dev.conjugate.cli.answer;

import dev.conjugate.validation.catalogue.Belief;
import java.util.Map;

/**
 * A group whose posterior is still improper. It cannot be ranked, but its data count once more of them come.
 *
 * @param reason what data it lacks
 */
public record Waiting(String label, long rows, Belief posterior, String reason) {
    /** Whether it says more than the reference prior. An infinite sd says nothing, and JSON could not hold it. */
    public boolean holdsEvidence() {
        Map<String, Object> own = posterior.hyperparameters().asMap();
        return !own.containsValue(Double.POSITIVE_INFINITY)
                && !own.equals(posterior
                        .model()
                        .referencePrior()
                        .belief()
                        .hyperparameters()
                        .asMap());
    }
}
