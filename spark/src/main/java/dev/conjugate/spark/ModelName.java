package dev.conjugate.spark;

import dev.conjugate.core.Summary;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Data;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Row;
import dev.conjugate.validation.row.Wording;
import java.io.Serializable;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * Names a model in a form that travels to executors and into stored states.
 *
 * @param columns the user's columns, as {@link Model#withColumns} takes them; none if the fields are fixed
 */
record ModelName(String name, List<String> columns) implements Serializable {
    /** Building a model costs far more than merging a group, so each process builds it once. */
    private static final Map<ModelName, Built> BUILT = new ConcurrentHashMap<>();

    /** @param example the summary of one row, which shows the class and the layout of any other */
    private record Built(Belief reference, Summary<?> example, Method restore) {}

    Model model() {
        return built().reference.model();
    }

    /** An empty summary, which takes any category. */
    Data newData() {
        return built().reference.newData();
    }

    Summary<?> example() {
        return built().example;
    }

    /** Checks a summary's state and builds the summary again. */
    Summary<?> restore(Map<String, ?> state) {
        try {
            return (Summary<?>) built().restore.invoke(null, state);
        } catch (ReflectiveOperationException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new InputException("not a valid state of " + this + ": " + cause.getMessage(), cause);
        }
    }

    private Built built() {
        return BUILT.computeIfAbsent(this, ModelName::build);
    }

    private Built build() {
        Belief reference =
                Catalogue.named(name).withColumns(columns).referencePrior().belief();
        List<Field> fields = reference.model().fields();
        Data ones = reference.newData();
        ones.add(Row.of(fields, fields.stream().collect(Collectors.toMap(Field::name, field -> "1"))));
        try {
            return new Built(
                    reference, ones.summary(), ones.summary().getClass().getMethod("restore", Map.class));
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public String toString() {
        return columns.isEmpty() ? name : name + " of " + Wording.list(columns);
    }
}
