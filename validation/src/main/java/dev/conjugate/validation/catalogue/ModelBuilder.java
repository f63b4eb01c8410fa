package dev.conjugate.validation.catalogue;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.Reducer;
import dev.conjugate.core.Summary;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Discrete;
import dev.conjugate.sampling.model.Likelihood;
import dev.conjugate.validation.row.Assignments;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.Row;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Describes, step by step, a model of class M in {@code core} with summary S. The compiler checks that the parts fit. */
final class ModelBuilder<M extends Conjugate<S>, S extends Summary<S>> {
    private final String name;
    private final String description;
    private final Family<M> family;
    private Design design = Design.FIXED;
    private @Nullable M reference;
    private Hyperparameters referenceNumbers = Hyperparameters.of(List.of());
    private Schema schema = new Schema(Schema.Columns.FIXED, List.of(), List.of(), Map.of());
    private @Nullable Function<Belief, Data> summary;
    private @Nullable Supplier<Model.RowLikelihood> likelihood;
    private @Nullable BiFunction<Conjugate<?>, Row, List<Prediction>> predictive;
    private Model.@Nullable Simulator simulator;

    ModelBuilder(String name, String description, Family<M> family) {
        this.name = name;
        this.description = description;
        this.family = family;
    }

    /** The reference prior for each side: {@code core}'s own, and its hyperparameters as the textbook gives them. */
    ModelBuilder<M, S> reference(M belief, double... numbers) {
        reference = belief;
        referenceNumbers = Hyperparameters.of(family.names().subList(0, numbers.length), numbers);
        return this;
    }

    /** Fixed fields, of which the first is predicted. */
    ModelBuilder<M, S> fields(Field... fields) {
        return schema(new Schema(Schema.Columns.FIXED, List.of(fields), List.of(fields[0].name()), Map.of()));
    }

    ModelBuilder<M, S> design(Design design) {
        this.design = design;
        return this;
    }

    ModelBuilder<M, S> schema(Schema schema) {
        this.schema = schema;
        return this;
    }

    /** How a row reaches the summary in {@code core}. */
    <A extends Reducer<S>> ModelBuilder<M, S> summary(Supplier<A> empty, BiConsumer<A, Row> add) {
        return summaryFor(belief -> empty.get(), add);
    }

    <A extends Reducer<S>> ModelBuilder<M, S> summaryFor(Function<Belief, A> empty, BiConsumer<A, Row> add) {
        summary = belief -> new Data.Of<>(family.type(), empty.apply(belief), add);
        return this;
    }

    /** How a row reaches the likelihood in {@code sampling}. */
    <L extends Likelihood> ModelBuilder<M, S> likelihood(Supplier<L> empty, BiConsumer<L, Row> add) {
        return likelihood(empty, add, (sum, categories) -> sum);
    }

    <L> ModelBuilder<M, S> likelihood(
            Supplier<L> empty, BiConsumer<L, Row> add, BiFunction<L, List<String>, Likelihood> finish) {
        likelihood = () -> {
            L sum = empty.get();
            return new Model.RowLikelihood(row -> add.accept(sum, row), categories -> finish.apply(sum, categories));
        };
        return this;
    }

    ModelBuilder<M, S> predictsReal(BiFunction<M, Row, Continuous> law) {
        return predicts((belief, known) ->
                List.of(new Prediction.OfReal(schema.outcomes().get(0), law.apply(belief, known))));
    }

    ModelBuilder<M, S> predictsCount(BiFunction<M, Row, Discrete> law) {
        return predicts((belief, known) ->
                List.of(new Prediction.OfCount(schema.outcomes().get(0), law.apply(belief, known))));
    }

    ModelBuilder<M, S> predicts(BiFunction<M, Row, List<Prediction>> laws) {
        predictive = (belief, known) -> laws.apply(family.type().cast(belief), known);
        return this;
    }

    /** Example values for the fields that a prediction is given, and how to draw the others. */
    ModelBuilder<M, S> simulates(String known, Model.Simulator simulator) {
        this.simulator = simulator;
        return schema(new Schema(schema.columns(), schema.fields(), schema.outcomes(), Assignments.parse(known)));
    }

    /** Finishes the model, with its regimes beyond those that every model has. */
    Model tried(Consumer<Regimes> regimes) {
        return new Model(
                name,
                description,
                schema,
                design,
                family,
                Objects.requireNonNull(reference, "reference"),
                referenceNumbers,
                Objects.requireNonNull(summary, "summary"),
                Objects.requireNonNull(likelihood, "likelihood"),
                Objects.requireNonNull(predictive, "predicts"),
                Objects.requireNonNull(simulator, "simulates"),
                regimes);
    }
}
