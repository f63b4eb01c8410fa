package dev.conjugate.cli.result;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.conjugate.core.Conjugate;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.hierarchy.Hierarchy;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.TypedScale;
import dev.conjugate.validation.row.Field;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;

/** The result of {@code models}. Names that the user chooses, such as a regression's columns, are examples. */
public record ModelsResult(List<ModelOutline> models) {

    /** The names by which the command line knows a model; {@code predict} lists the fields that are known ahead. */
    public record ModelOutline(
            String name,
            String description,
            List<String> hyperparameters,
            List<FieldOutline> fields,
            List<String> columnOptions,
            List<String> scalePriors,
            List<String> parameters,
            List<String> predict) {}

    public record FieldOutline(
            String name,
            String kind,
            boolean required,
            @JsonProperty("default") OptionalDouble byDefault) {}

    public static ModelsResult of(List<Model> models) {
        return new ModelsResult(models.stream().map(ModelsResult::outline).toList());
    }

    /** The options that name the user's columns; none for a model with fixed fields. */
    public static List<String> columnOptions(Model model) {
        return switch (model.schema().columns()) {
            case FIXED -> List.of();
            case REGRESSION -> List.of("--response", "--predictors");
            case VARIABLES -> List.of("--variables");
        };
    }

    private static ModelOutline outline(Model model) {
        Conjugate<?> prior = model.ordinary().prior().belief().conjugate();
        List<String> parameters = prior instanceof Hierarchy<?> hierarchy
                ? List.of("mu", "tau", hierarchy.groupParameter() + "[GROUP]")
                : prior.marginals().stream().map(Marginal::name).toList();
        return new ModelOutline(
                model.name(),
                model.description(),
                model.hyperparameters(),
                model.fields().stream().map(ModelsResult::outline).toList(),
                columnOptions(model),
                model.hasScalePrior() ? TypedScale.forms() : List.of(),
                parameters,
                Field.names(model.schema().knownFields()));
    }

    private static FieldOutline outline(Field field) {
        String kind = field.kind().name().toLowerCase(Locale.ROOT);
        return new FieldOutline(field.name(), kind, field.isRequired(), field.defaultValue());
    }
}
