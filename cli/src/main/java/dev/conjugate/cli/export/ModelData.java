package dev.conjugate.cli.export;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.conjugate.core.hierarchy.ScalePrior;
import dev.conjugate.core.model.Mixture;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.TypedScale;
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
    /** The one model that may be centred or not. */
    private static final String WITH_TWO_FORMS = "hierarchical-normal";

    /** @param labels the categories, groups or coefficients, in the order of their parameters */
    static ModelData of(ModelSource source, List<String> labels) {
        Map<String, Object> numbers = new LinkedHashMap<>();
        addPrior(numbers, source.prior().belief().including(labels), labels);
        source.model().design().scalePrior().ifPresent(scale -> addScalePrior(numbers, scale));
        List<Row> rows = source.rows().stream().filter(row -> row.repeat() > 0).toList();
        numbers.put("N", rows.size());
        numbers.put("repeats", rows.stream().mapToDouble(Row::repeat).toArray());
        List<Field> fields = source.model().fields();
        switch (source.model().schema().columns()) {
            case FIXED ->
                IntStream.range(0, fields.size()).forEach(f -> addField(numbers, fields.get(f), f, rows, labels));
            case REGRESSION -> addDesign(numbers, labels.size(), fields.size() - 1, rows);
            case VARIABLES -> {
                numbers.put("D", fields.size());
                numbers.put("x", rows.stream().map(Row::numbers).toList());
            }
        }
        if (source.family().equals(WITH_TWO_FORMS)) {
            numbers.put("centred", source.nonCentred() ? 0 : 1);
        }
        return new ModelData(numbers);
    }

    /** Refuses a saved posterior that the programs cannot take as their prior. */
    public static void requireStatable(Belief prior) {
        if (Arrays.stream(weights(prior)).anyMatch(weight -> weight < Double.MIN_NORMAL)) {
            throw cannotState("a weight that is too small for a double");
        }
        if (components(prior).get(0).hyperparameters().asMap().values().stream().anyMatch(value -> !isNumeric(value))) {
            throw cannotState("a summary of earlier rows");
        }
        if (!prior.model().hasScalePrior()
                && !prior.conjugate().isProper()
                && prior.origin() != Belief.Origin.REFERENCE) {
            throw cannotState("an improper prior other than the reference one");
        }
    }

    private static boolean isNumeric(Object value) {
        return value instanceof Double || value instanceof double[] || value instanceof double[][];
    }

    private static InputException cannotState(String what) {
        return new InputException("the saved posterior holds " + what
                + ", which the programs cannot take; give the first prior and all the rows");
    }

    private static List<Belief> components(Belief prior) {
        return prior.components().isEmpty() ? List.of(prior) : prior.components();
    }

    private static double[] weights(Belief prior) {
        return prior.conjugate() instanceof Mixture<?, ?> mixture ? mixture.weights() : new double[] {1};
    }

    /** Each hyperparameter becomes an array with an entry for each of the mixture's components. */
    private static void addPrior(Map<String, Object> numbers, Belief prior, List<String> labels) {
        List<Belief> components = components(prior);
        numbers.put("K", components.size());
        numbers.put("prior_weight", weights(prior));
        Map<String, List<Object>> arrays = new LinkedHashMap<>();
        components.forEach(component -> hyperparameters(component, labels)
                .forEach((name, value) -> arrays.computeIfAbsent("prior_" + name, unused -> new ArrayList<>())
                        .add(value)));
        numbers.putAll(arrays);
    }

    private static void addScalePrior(Map<String, Object> numbers, TypedScale prior) {
        double[] given = prior.numbers().values().stream()
                .mapToDouble(Double::doubleValue)
                .toArray();
        numbers.put("scale_family", ScalePrior.families().indexOf(prior.family()) + 1);
        numbers.put("scale_numbers", Arrays.copyOf(given, 2));
    }

    private static Map<String, Object> hyperparameters(Belief belief, List<String> labels) {
        Map<String, Object> all = belief.hyperparameters().asMap();
        if (!belief.categories().isEmpty()) {
            return Map.of("concentration", labels.stream().map(all::get).toList());
        }
        Map<String, Object> chosen = new LinkedHashMap<>();
        // A matrix goes by its root, which has more digits.
        all.forEach((name, value) -> {
            if (!all.containsKey(name + "Root")) {
                chosen.put(name.replace("Root", "_root"), finite(value));
            }
        });
        return chosen;
    }

    private static Object finite(Object hyperparameter) {
        if (hyperparameter instanceof Double number) {
            return orZero(number);
        }
        return hyperparameter instanceof double[] vector
                ? Arrays.stream(vector).map(ModelData::orZero).toArray()
                : hyperparameter;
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

    private static void addDesign(Map<String, Object> numbers, int coefficients, int predictors, List<Row> rows) {
        numbers.put("P", coefficients);
        numbers.put(
                "X",
                rows.stream()
                        .map(row -> DoubleStream.concat(
                                        DoubleStream.of(1).limit(coefficients - predictors),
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
