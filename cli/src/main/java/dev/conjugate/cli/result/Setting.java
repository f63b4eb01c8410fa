package dev.conjugate.cli.result;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.conjugate.cli.input.DataRead;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.SavedForm;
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
        boolean isTyped = prior.origin() == Belief.Origin.TYPED;
        return new Setting(
                prior.model(), SavedForm.choices(prior.model()), isTyped ? Optional.empty() : Optional.of(true), read);
    }
}
