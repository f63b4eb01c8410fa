package dev.conjugate.cli.description;

import dev.conjugate.cli.result.ModelsResult;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Describes the result of {@code models}. */
public final class ModelsText {
    private ModelsText() {}

    public static Description of(ModelsResult result) {
        Cell key = Cell.of("field=1 gives a default. A Gamma takes a rate, and an inverse Gamma a scale.");
        return new Description(
                List.of(), result.models().stream().map(ModelsText::section).toList(), Optional.of(key));
    }

    private static Section section(ModelsResult.ModelOutline model) {
        String fields = model.columnOptions().isEmpty()
                ? model.fields().stream().map(ModelsText::describe).collect(Collectors.joining(", "))
                : "the columns named by " + String.join(" and ", model.columnOptions());
        return new Section(
                model.name(),
                new Part.Text(Cell.of(model.name() + ": " + model.description()), true),
                new Part.Facts(List.of(
                        new Part.Fact(
                                "  prior",
                                String.join(", ", model.hyperparameters())
                                        + (model.scalePriors().isEmpty() ? "" : "; and --scale-prior")),
                        new Part.Fact("  fields", fields),
                        new Part.Fact("  parameters", String.join(", ", model.parameters())))));
    }

    private static String describe(ModelsResult.FieldOutline field) {
        return field.byDefault().isPresent()
                ? field.name() + "=" + Digits.plain(field.byDefault().getAsDouble())
                : field.name() + (field.required() ? "" : " (optional)");
    }
}
