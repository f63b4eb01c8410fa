package dev.conjugate.cli.result;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.conjugate.cli.input.DataRead;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Schema;
import dev.conjugate.validation.row.Field;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The model and the account of the data. Every result about a posterior starts with it.
 *
 * @param columns the user's columns and other choices about the model, named after the options that give them
 */
public record Setting(
        Model model, @JsonUnwrapped Map<String, Object> columns, Optional<Boolean> grewFromReference, DataRead read) {
    public static Setting of(Belief prior, DataRead read) {
        List<String> names = Field.names(prior.model().fields());
        Map<String, Object> columns = new LinkedHashMap<>();
        if (prior.model().schema().columns() == Schema.Columns.REGRESSION) {
            columns.put("response", names.get(names.size() - 1));
            columns.put("predictors", names.subList(0, names.size() - 1));
        } else if (prior.model().schema().columns() == Schema.Columns.VARIABLES) {
            columns.put("variables", names);
        }
        prior.model().design().scalePrior().ifPresent(scale -> columns.put("scalePrior", scale.toString()));
        if (!prior.model().design().hasIntercept()) {
            columns.put("intercept", false);
        }
        boolean isTyped = prior.origin() == Belief.Origin.TYPED;
        return new Setting(prior.model(), columns, isTyped ? Optional.empty() : Optional.of(true), read);
    }
}
