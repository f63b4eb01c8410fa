package dev.conjugate.cli.text;

import dev.conjugate.cli.answer.ModelOutline;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.row.Field;
import java.util.List;
import java.util.stream.Collectors;

/** The result of {@code models}. */
public record ModelsText(Screen screen) {
    public void print(List<Model> models) {
        for (Model model : models) {
            var outline = new ModelOutline(model);
            screen.put(Screen.Style.BOLD, model.name()).line(": " + model.description());
            screen.label("  prior").line(String.join(", ", model.hyperparameters()));
            screen.label("  fields")
                    .line(
                            outline.columnOptions().isEmpty()
                                    ? model.fields().stream()
                                            .map(ModelsText::describe)
                                            .collect(Collectors.joining(", "))
                                    : "the columns named by " + String.join(" and ", outline.columnOptions()));
            screen.label("  parameters").line(String.join(", ", outline.parameters()));
            screen.line();
        }
        screen.line("field=1 gives a default. A Gamma takes a rate, and an inverse Gamma a scale.");
    }

    private static String describe(Field field) {
        return field.defaultValue().isPresent()
                ? field.name() + "=" + Digits.plain(field.defaultValue().getAsDouble())
                : field.name() + (field.isOptional() ? " (optional)" : "");
    }
}
