package dev.conjugate.cli.json;

import dev.conjugate.cli.answer.ModelOutline;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.row.Field;
import java.util.List;
import java.util.Locale;

/** The result of {@code models}. */
public record ModelsJson(Json json) {
    public void models(List<Model> models) {
        json.key("models")
                .list(
                        models,
                        model -> json.object(() -> {
                            var outline = new ModelOutline(model);
                            json.key("name").text(model.name());
                            json.key("description").text(model.description());
                            json.key("hyperparameters").texts(model.hyperparameters());
                            json.key("fields").list(model.fields(), this::field);
                            json.key("columnOptions").texts(outline.columnOptions());
                            json.key("parameters").texts(outline.parameters());
                            json.key("predict").texts(Field.names(model.schema().knownFields()));
                        }));
    }

    private void field(Field field) {
        json.object(() -> {
            json.key("name").text(field.name());
            json.key("kind").text(field.kind().name().toLowerCase(Locale.ROOT));
            json.key("required").truth(field.isRequired());
            json.key("default").number(field.defaultValue());
        });
    }
}
