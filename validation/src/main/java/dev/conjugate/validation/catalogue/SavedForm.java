package dev.conjugate.validation.catalogue;

import dev.conjugate.validation.row.Field;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How a saved posterior states its model and its beliefs, whichever program writes it. */
public final class SavedForm {
    private SavedForm() {}

    /**
     * The oldest version whose readers understand a belief of this kind. Version 3 added mixtures, scale priors and
     * lines through the origin.
     */
    public static int version(Belief belief) {
        Model model = belief.model();
        return belief.components().isEmpty() && model.design().hasIntercept() && !model.hasScalePrior() ? 2 : 3;
    }

    /** The user's columns and other choices about the model, by their keys. */
    public static Map<String, Object> choices(Model model) {
        List<String> names = Field.names(model.fields());
        Map<String, Object> choices = new LinkedHashMap<>();
        if (model.schema().columns() == Schema.Columns.REGRESSION) {
            choices.put("response", names.get(names.size() - 1));
            choices.put("predictors", names.subList(0, names.size() - 1));
        } else if (model.schema().columns() == Schema.Columns.VARIABLES) {
            choices.put("variables", names);
        }
        model.design().scalePrior().ifPresent(scale -> choices.put("scalePrior", scale.toString()));
        if (!model.design().hasIntercept()) {
            choices.put("intercept", false);
        }
        return choices;
    }

    /** The hyperparameters by name, or the word for the reference prior. */
    public static Object of(Belief belief) {
        return belief.origin() == Belief.Origin.REFERENCE
                ? "reference"
                : belief.hyperparameters().asMap();
    }
}
