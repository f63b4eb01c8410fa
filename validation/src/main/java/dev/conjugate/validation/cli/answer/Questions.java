package dev.conjugate.validation.cli.answer;

import dev.conjugate.core.Marginal;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Prediction;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Row;
import dev.conjugate.validation.row.Wording;
import java.util.ArrayList;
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
public record Questions(double level, Optional<Row> known, List<Threshold> thresholds) {
    /** Parses {@code predict}, the typed values of the model's known fields. */
    public static Questions of(Model model, double level, Map<String, String> predict, List<Threshold> thresholds) {
        List<String> names = Field.names(model.knownFields());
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
        boolean isComplete = model.knownFields().stream()
                .allMatch(field -> !field.isRequired() || predict.containsKey(field.name()));
        return new Questions(level, isComplete ? Optional.of(row) : Optional.empty(), thresholds);
    }

    public Answer answer(Update update) {
        List<Marginal> marginals = update.marginals();
        List<Prediction> predictions = predict(update.posterior());
        List<Answer.Parameter> parameters = marginals.stream()
                .map(marginal -> Answer.Parameter.of(marginal, level))
                .toList();
        List<Answer.Outcome> outcomes = predictions.stream()
                .map(prediction -> new Answer.Outcome(prediction, prediction.interval(level), new ArrayList<>()))
                .toList();
        for (Threshold threshold : thresholds) {
            List<String> names = Stream.concat(
                            marginals.stream().map(Marginal::name),
                            predictions.stream().map(Prediction::name))
                    .toList();
            String name = threshold.name().orElse(names.get(0));
            int index = names.indexOf(name);
            if (index < 0) {
                throw Wording.unknown("parameter or predicted outcome", name, names);
            } else if (index < parameters.size()) {
                parameters.get(index).tests().add(threshold.of(update, index, marginals.get(index)));
            } else {
                Answer.Outcome outcome = outcomes.get(index - parameters.size());
                outcome.tests().add(threshold.of(outcome.law()));
            }
        }
        return new Answer(update, this, parameters, outcomes);
    }

    /** Refuses now what {@link #answer} would refuse later. Only a point null can suit some groups and not others. */
    public void check(List<Update> groups) {
        boolean hasNull = thresholds.stream().anyMatch(threshold -> threshold.test() == Threshold.Test.NULL);
        (hasNull ? groups : groups.subList(0, 1)).forEach(this::answer);
    }

    private List<Prediction> predict(Belief posterior) {
        try {
            return known.map(posterior::predict).orElse(List.of());
        } catch (IllegalArgumentException e) {
            throw new InputException("--predict: " + e.getMessage(), e);
        }
    }
}
