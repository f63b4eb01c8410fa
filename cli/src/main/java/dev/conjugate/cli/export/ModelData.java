package dev.conjugate.cli.export;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.named.ModelSource;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Kind;
import dev.conjugate.validation.row.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The numbers that a model's programs read from data.json, by the programs' names for them. It holds no text. */
public record ModelData(@JsonValue Map<String, Object> numbers) {
    /** @param labels the categories or groups, in the order of their parameters */
    static ModelData of(ModelSource source, List<String> labels) {
        Map<String, Object> numbers = new LinkedHashMap<>();
        addPrior(numbers, source, labels);
        List<Row> rows = source.rows().stream().filter(row -> row.repeat() > 0).toList();
        numbers.put("N", rows.size());
        numbers.put("repeats", rows.stream().mapToDouble(Row::repeat).toArray());
        List<Field> fields = source.model().fields();
        switch (source.model().schema().columns()) {
            case FIXED ->
                IntStream.range(0, fields.size()).forEach(f -> addField(numbers, fields.get(f), f, rows, labels));
            case REGRESSION -> addDesign(numbers, source, rows);
            case VARIABLES -> {
                numbers.put("D", fields.size());
                numbers.put("x", rows.stream().map(Row::numbers).toList());
            }
        }
        return new ModelData(numbers);
    }

    /** Each hyperparameter becomes an array with an entry for each of the mixture's components. */
    private static void addPrior(Map<String, Object> numbers, ModelSource source, List<String> labels) {
        Belief prior = source.prior().belief().including(labels);
        if (!prior.conjugate().isProper() && prior.origin() != Belief.Origin.REFERENCE) {
            throw new InputException("an improper prior can be exported only if it is the reference prior");
        }
        List<Belief> components = List.of(prior);
        numbers.put("K", components.size());
        numbers.put("prior_weight", List.of(1.0));
        Map<String, List<Object>> arrays = new LinkedHashMap<>();
        components.forEach(component -> hyperparameters(component)
                .forEach((name, value) -> arrays.computeIfAbsent("prior_" + name, unused -> new ArrayList<>())
                        .add(value)));
        numbers.putAll(arrays);
    }

    private static Map<String, Object> hyperparameters(Belief belief) {
        Map<String, Object> all = belief.hyperparameters().asMap();
        if (!belief.categories().isEmpty()) {
            return Map.of("concentration", List.copyOf(all.values()));
        }
        Map<String, Object> chosen = new LinkedHashMap<>();
        // A matrix goes by its root, which has more digits.
        all.forEach((name, value) -> {
            if (!all.containsKey(name + "Root")) {
                chosen.put(name.replace("Root", "_root"), value instanceof Double number ? orZero(number) : value);
            }
        });
        return chosen;
    }

    private static void addField(
            Map<String, Object> numbers, Field field, int index, List<Row> rows, List<String> labels) {
        if (field.kind() == Kind.LABEL) {
            Map<String, Integer> positions = new HashMap<>();
            labels.forEach(label -> positions.put(label, positions.size() + 1));
            numbers.put("J", labels.size());
            numbers.put(
                    field.name(),
                    rows.stream().map(row -> positions.get(row.label(index))).toList());
        } else {
            numbers.put(
                    field.name(),
                    rows.stream().mapToDouble(row -> orZero(row.number(index))).toArray());
        }
    }

    private static void addDesign(Map<String, Object> numbers, ModelSource source, List<Row> rows) {
        int predictors = source.model().fields().size() - 1;
        int intercepts = 1;
        numbers.put("P", intercepts + predictors);
        numbers.put(
                "X",
                rows.stream()
                        .map(row -> DoubleStream.concat(
                                        DoubleStream.of(1).limit(intercepts),
                                        Arrays.stream(row.numbers(), 0, predictors))
                                .toArray())
                        .toList());
        numbers.put(
                "y", rows.stream().mapToDouble(row -> row.number(predictors)).toArray());
    }

    /** JSON has no infinity for the sd of a flat prior, and no NaN for an optional field that a row leaves out. */
    private static double orZero(double number) {
        return Double.isFinite(number) ? number : 0;
    }
}
