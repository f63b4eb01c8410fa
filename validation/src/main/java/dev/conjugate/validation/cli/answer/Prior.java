package dev.conjugate.validation.cli.answer;

import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.row.Kind;
import java.util.List;

/**
 * A belief to start from.
 *
 * @param isReference whether it is the reference prior itself, which has seen no data
 */
public record Prior(Belief belief, boolean isReference) {
    public static Prior of(Belief belief) {
        return new Prior(belief, false);
    }

    public static Prior reference(Model model) {
        return new Prior(model.referencePrior(), true);
    }

    /** The categories that it names; none for a model without categories. */
    public List<String> categories() {
        boolean hasCategories = belief.model().fields().stream().anyMatch(field -> field.kind() == Kind.LABEL);
        return hasCategories ? List.copyOf(belief.hyperparameters().asMap().keySet()) : List.of();
    }

    Prior including(List<String> categories) {
        return categories.isEmpty() ? this : new Prior(belief.including(categories), isReference);
    }

    Prior discount(double keep, Prior original) {
        return isReference ? this : of(belief.discount(keep, original.belief));
    }
}
