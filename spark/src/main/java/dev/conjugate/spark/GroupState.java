package dev.conjugate.spark;

import dev.conjugate.core.math.SavedState;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Data;
import dev.conjugate.validation.catalogue.Update;
import dev.conjugate.validation.row.InputException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/** The rows of one group so far, and their form as a struct of ordinary columns. */
record GroupState(ModelName model, Data data) {
    private static final String MODEL = "model";
    private static final String COLUMNS = "columns";
    private static final String ROWS = "rows";
    private static final String SUMMARY = "summary";

    GroupState(ModelName model) {
        this(model, model.newData());
    }

    static StructType type(ModelName model) {
        return new StructType()
                .add(MODEL, DataTypes.StringType)
                .add(COLUMNS, DataTypes.createArrayType(DataTypes.StringType))
                .add(ROWS, DataTypes.LongType)
                .add(SUMMARY, summaryType(model));
    }

    static StructType summaryType(ModelName model) {
        return (StructType) PlainValues.typeOf(model.example().state());
    }

    /** The type of a column that should hold states. */
    static StructType typeOf(Expression column) {
        if (column.dataType() instanceof StructType type
                && List.of(type.fieldNames()).containsAll(List.of(MODEL, COLUMNS, ROWS, SUMMARY))) {
            return type;
        }
        throw new InputException("expected a state that conjugate_summary made, but got "
                + column.dataType().simpleString());
    }

    static GroupState fromRow(InternalRow row, StructType type) {
        return SavedState.read(
                PlainValues.fromRow(row, type),
                saved -> restore(
                        new ModelName(saved.text(MODEL), saved.names(COLUMNS)),
                        saved.part(SUMMARY),
                        saved.count(ROWS)));
    }

    static GroupState restore(ModelName model, Map<String, ?> summary, long rows) {
        var state = new GroupState(model);
        state.data.include(model.restore(summary), rows);
        return state;
    }

    InternalRow toRow(StructType type) {
        Map<String, Object> summary = sortedByLabel(data.summary().state());
        return PlainValues.toRow(
                Map.of(MODEL, model.name(), COLUMNS, model.columns(), ROWS, data.rows(), SUMMARY, summary), type);
    }

    /** Takes in the other's rows, and returns this state. */
    GroupState include(GroupState other) {
        requireModel(other.model);
        data.include(other.data.summary(), other.data.rows());
        return this;
    }

    void requireModel(ModelName other) {
        if (!model.equals(other)) {
            throw new InputException("a state of " + model + " does not go with one of " + other);
        }
    }

    Update update(Belief prior) {
        // The prior's own summary refuses a category that the prior does not have.
        Data checked = prior.newData();
        checked.include(data.summary(), data.rows());
        return checked.update(prior);
    }

    /**
     * A summary lists its categories or groups as it met them, in lists that run in parallel. Rows have no order on
     * Spark, so the lists are sorted, to give the same state however the rows were split.
     */
    private static Map<String, Object> sortedByLabel(Map<String, Object> state) {
        for (Object value : state.values()) {
            if (value instanceof List<?> labels && !labels.isEmpty() && labels.get(0) instanceof String) {
                List<Integer> order = IntStream.range(0, labels.size())
                        .boxed()
                        .sorted(Comparator.comparing(i -> (String) labels.get(i)))
                        .toList();
                Map<String, Object> sorted = new LinkedHashMap<>(state);
                sorted.replaceAll((name, each) -> each instanceof List<?> list
                        ? order.stream().map(list::get).toList()
                        : each);
                return sorted;
            }
        }
        return state;
    }
}
