package dev.conjugate.cli.result;

import dev.conjugate.core.Marginal;
import dev.conjugate.core.hierarchy.Hierarchy;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Prediction;
import dev.conjugate.validation.catalogue.Update;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Kind;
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
public record Questions(
        double level, Optional<Row> known, boolean asksToPredict, List<Threshold> thresholds, Locations locations) {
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
                .allMatch(field ->
                        !field.isRequired() || field.kind() == Kind.LABEL || predict.containsKey(field.name()));
        return new Questions(
                level,
                isComplete ? Optional.of(row) : Optional.empty(),
                !predict.isEmpty(),
                thresholds,
                new Locations(level));
    }

    public Answer answer(Update update) {
        return answer(update, Integer.MAX_VALUE);
    }

    /** Leaves all but the first {@code shown} parameters until they are read. */
    Answer answer(Update update, int shown) {
        Optional<Hierarchy<?>> hierarchy = update.hierarchy();
        List<Marginal> marginals = update.marginals();
        var parameters = new Summaries(
                marginals.size(),
                p -> Answer.Summarised.of(
                        marginals.get(p),
                        hierarchy
                                .filter(unused -> p >= 2)
                                .map(own -> own.raw(own.groups().labels().get(p - 2))),
                        locations),
                hierarchy.isPresent());
        parameters.prepare(shown);
        Optional<Answer.NewGroup> newGroup = hierarchy.map(own -> Answer.NewGroup.of(own, locations));
        List<Answer.Forecast> outcomes = new ArrayList<>();
        for (Prediction prediction : predict(update.posterior())) {
            outcomes.add(Answer.Forecast.of(prediction, level));
        }
        var answer = new Answer(
                update, parameters, newGroup, known.map(row -> new Answer.Predictive(update.model(), row, outcomes)));
        if (!thresholds.isEmpty()) {
            List<String> names = names(answer);
            thresholds.forEach(threshold -> test(answer, names, threshold));
        }
        return answer;
    }

    /** Those of the parameters, a new group and the outcomes. */
    private static List<String> names(Answer answer) {
        Stream<Named> others =
                Stream.concat(answer.newGroup().map(Answer.NewGroup::parameter).stream(), answer.outcomes().stream());
        return Stream.concat(answer.update().marginals().stream().map(Marginal::name), others.map(Named::name))
                .toList();
    }

    private static void test(Answer answer, List<String> names, Threshold threshold) {
        int firstOutcome = names.size() - answer.outcomes().size();
        String name = threshold.name().orElse(names.get(0));
        int index = names.indexOf(name);
        if (index < 0) {
            throw Wording.unknown("parameter or predicted outcome", name, names);
        } else if (index < firstOutcome) {
            Answer.Summarised parameter = index < answer.parameters().size()
                    ? answer.parameters().get(index)
                    : answer.newGroup().orElseThrow().parameter();
            parameter.tests().add(threshold.of(answer.update(), index, parameter.marginal()));
        } else {
            Answer.Forecast outcome = answer.outcomes().get(index - firstOutcome);
            outcome.tests().add(threshold.of(outcome.law()));
        }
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
