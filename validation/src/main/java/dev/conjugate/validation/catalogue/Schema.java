package dev.conjugate.validation.catalogue;

import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.Kind;
import dev.conjugate.validation.row.Row;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * The fields of a model's rows.
 *
 * @param outcomes the fields that are predicted
 * @param example typed values of the fields that a prediction is given, where the fields are fixed
 */
public record Schema(Columns columns, List<Field> fields, List<String> outcomes, Map<String, String> example) {
    /** Which of the user's columns a model must be told about. */
    public enum Columns {
        /** None: its fields are fixed. */
        FIXED,
        /** The predictors and then the response. */
        REGRESSION,
        /** The variables. */
        VARIABLES
    }

    /** The fields that are given, not predicted, in a row to predict. A group may be left out, for a new one. */
    public List<Field> knownFields() {
        return fields.stream()
                .filter(field -> (columns == Columns.FIXED && field.kind() != Kind.LABEL)
                        ? example.containsKey(field.name())
                        : !outcomes.contains(field.name()))
                .toList();
    }

    /** A row with example values in its known fields. */
    public Row knownRow(UniformRandomProvider rng) {
        var row = new Row(fields);
        example.forEach(row::assign);
        if (columns == Columns.REGRESSION) {
            // Predictors that share a term, so that the coefficients are dependent.
            double shared = Simulators.normal(1, 1, rng);
            IntStream.range(0, fields.size() - 1).forEach(j -> row.set(j, Simulators.normal(shared, 1, rng)));
        }
        return row;
    }
}
