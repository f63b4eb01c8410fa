package dev.conjugate.cli.answer;

import dev.conjugate.core.Marginal;
import dev.conjugate.validation.catalogue.Model;
import java.util.List;

/** The names by which the command line knows a model; those that the user chooses are examples. */
public record ModelOutline(Model model) {
    public List<String> parameters() {
        return model.ordinary().prior().belief().conjugate().marginals().stream()
                .map(Marginal::name)
                .toList();
    }

    /** The options that name the user's columns; none for a model with fixed fields. */
    public List<String> columnOptions() {
        return switch (model.schema().columns()) {
            case FIXED -> List.of();
            case REGRESSION -> List.of("--response", "--predictors");
            case VARIABLES -> List.of("--variables");
        };
    }
}
