package dev.conjugate.cli.result;

import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Prediction;
import dev.conjugate.validation.catalogue.Update;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Row;
import dev.conjugate.validation.row.Wording;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the user wants to know of a posterior.
 *
 * @param level the mass of intervals
 * @param known the known fields of the row to predict; empty if one of them has no value
 */
public record Questions(double level, Optional<Row> known, boolean asksToPredict, List<Threshold> thresholds) {
    /** Parses {@code predict}, the typed values of the model's known fields. */
    public static Questions of(Model model, double level, Map<String, String> predict, List<Threshold> thresholds) {
        List<String> names = Field.names(model.schema().knownFields());
        var row = new Row(model.fields());
        predict.forEach((name, value) -> {
            if (names.isEmpty()) {
                throw new InputException("--predict does not apply to " + model.name() + ": no field is known ahead");
            }
            if (!names.contains(name)) {
                throw Wording.unknown("--predict field", name, names);
            }
            row.assign(name, value);
        });
        boolean isComplete = model.schema().knownFields().stream()
                .allMatch(field -> !field.isRequired() || predict.containsKey(field.name()));
        return new Questions(level, isComplete ? Optional.of(row) : Optional.empty(), !predict.isEmpty(), thresholds);
    }

    public Answer answer(Update update) {
        List<Answer.Summarised> parameters = update.marginals().stream()
                .map(marginal -> Answer.Summarised.of(marginal, level))
                .toList();
        List<Answer.Forecast> outcomes = predict(update.posterior()).stream()
                .map(prediction -> Answer.Forecast.of(prediction, level))
                .toList();
        for (Threshold threshold : thresholds) {
            List<String> names = Stream.concat(parameters.stream(), outcomes.stream())
                    .map(Named::name)
                    .toList();
            String name = threshold.name().orElse(names.get(0));
            int index = names.indexOf(name);
            if (index < 0) {
                throw Wording.unknown("parameter or predicted outcome", name, names);
            } else if (index < parameters.size()) {
                Answer.Summarised parameter = parameters.get(index);
                parameter.tests().add(threshold.of(update, index, parameter.marginal()));
            } else {
                Answer.Forecast outcome = outcomes.get(index - parameters.size());
                outcome.tests().add(threshold.of(outcome.law()));
            }
        }
        return new Answer(update, parameters, known.map(row -> new Answer.Predictive(update.model(), row, outcomes)));
    }

    /** Refuses now what {@link #answer} would refuse later. Only a point null can suit some groups and not others. */
    void check(List<Update> groups) {
        boolean hasNull = thresholds.stream().anyMatch(threshold -> threshold.test() == Threshold.Test.NULL);
        groups.stream().limit(hasNull ? groups.size() : 1).forEach(this::answer);
    }

    private List<Prediction> predict(Belief posterior) {
        try {
            return known.map(posterior::predict).orElse(List.of());
        } catch (IllegalArgumentException e) {
            throw new InputException("--predict: " + e.getMessage(), e);
        }
    }
}
