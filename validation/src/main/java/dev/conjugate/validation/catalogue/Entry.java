package dev.conjugate.validation.catalogue;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.Reducer;
import dev.conjugate.core.Summary;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Discrete;
import dev.conjugate.sampling.model.Likelihood;
import dev.conjugate.validation.pivot.Reference;
import dev.conjugate.validation.row.Assignments;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.Row;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** A model of class M in {@code core} with summary S, described step by step; {@link Catalogue} shows how. */
final class Entry<M extends Conjugate<S>, S extends Summary<S>> implements Model {
    /** Draws the outcomes of a row at given parameter values, with no help from {@code core}. */
    @FunctionalInterface
    interface Simulator {
        double[] outcomes(double[] parameters, Row known, UniformRandomProvider rng);
    }

    /** One side's reducer of rows. */
    record Feed<R>(Consumer<Row> rows, R reducer) {}

    final Family<M> family;
    final M reference;
    final Regimes regimes = new Regimes(this);

    BiFunction<M, Boolean, Feed<Reducer<S>>> exactSide = (belief, open) -> missing("summary");
    Supplier<Feed<Function<M, Likelihood>>> samplersSide = () -> missing("likelihood");
    BiFunction<M, Row, List<Prediction>> predictor = (belief, known) -> missing("predictive");
    Function<S, List<String>> categories = summary -> List.of();
    BiFunction<M, double[], List<Row>> customRows = (belief, outcomes) -> List.of();

    private final String name;
    private final String description;
    private List<Field> fields = List.of();
    private List<String> outcomes = List.of();
    private Map<String, String> knownExample = Map.of();
    private Simulator simulator = (parameters, known, rng) -> missing("simulator");
    private Columns columns = Columns.FIXED;
    private Function<List<String>, Model> ofColumns = names -> this;

    Entry(String name, String description, Family<M> family, M reference) {
        this.name = name;
        this.description = description;
        this.family = family;
        this.reference = reference;
    }

    /** The fields of a row; unless {@link #outcomes} says otherwise, the first is the one that is predicted. */
    Entry<M, S> fields(Field... fields) {
        this.fields = List.of(fields);
        return outcomes(List.of(fields[0].name()));
    }

    Entry<M, S> outcomes(List<String> names) {
        outcomes = names;
        return this;
    }

    Entry<M, S> columns(Columns columns, Function<List<String>, Model> ofColumns) {
        this.columns = columns;
        this.ofColumns = ofColumns;
        return this;
    }

    /** How a row reaches the summary in {@code core}. */
    <A extends Reducer<S>> Entry<M, S> summary(Supplier<A> empty, BiConsumer<A, Row> add) {
        exactSide = (belief, open) -> {
            A accumulator = empty.get();
            return new Feed<>(row -> add.accept(accumulator, row), accumulator);
        };
        return this;
    }

    /** How a row reaches the likelihood in {@code sampling}. */
    <L extends Likelihood> Entry<M, S> likelihood(Supplier<L> empty, BiConsumer<L, Row> add) {
        samplersSide = () -> {
            L likelihood = empty.get();
            return new Feed<>(row -> add.accept(likelihood, row), belief -> likelihood);
        };
        return this;
    }

    /** The predictive law of a real outcome. */
    Entry<M, S> predictsReal(BiFunction<M, Row, Continuous> law) {
        return predicts((belief, known) -> List.of(new Prediction.OfReal(outcomes.get(0), law.apply(belief, known))));
    }

    /** The predictive law of a count. */
    Entry<M, S> predictsCount(BiFunction<M, Row, Discrete> law) {
        return predicts((belief, known) -> List.of(new Prediction.OfCount(outcomes.get(0), law.apply(belief, known))));
    }

    Entry<M, S> predicts(BiFunction<M, Row, List<Prediction>> predictor) {
        this.predictor = predictor;
        return this;
    }

    /** Example values for the known fields, which are also the ones that a prediction takes, and how to draw the rest. */
    Entry<M, S> simulates(String known, Simulator simulator) {
        knownExample = Assignments.parse(known);
        this.simulator = simulator;
        return this;
    }

    /** Regimes beyond those that every model has. */
    Entry<M, S> tried(Consumer<Regimes> additions) {
        additions.accept(regimes);
        return this;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String description() {
        return description;
    }

    @Override
    public List<String> hyperparameters() {
        return family.names();
    }

    @Override
    public List<Field> fields() {
        return fields;
    }

    @Override
    public List<Field> knownFields() {
        return fields.stream()
                .filter(field -> columns == Columns.FIXED
                        ? knownExample.containsKey(field.name())
                        : !outcomes.contains(field.name()))
                .toList();
    }

    @Override
    public Columns columns() {
        return columns;
    }

    @Override
    public Model withColumns(List<String> names) {
        return ofColumns.apply(names);
    }

    @Override
    public Belief prior(Map<String, String> hyperparameters) {
        return new EntryBelief<>(this, family.create(Hyperparameters.parse(hyperparameters)), false);
    }

    @Override
    public Belief referencePrior() {
        return new EntryBelief<>(this, reference, true);
    }

    @Override
    public Belief restore(Hyperparameters hyperparameters, boolean grewFromReference) {
        return new EntryBelief<>(this, family.restore(hyperparameters), grewFromReference);
    }

    @Override
    public List<Regime> regimes() {
        return regimes.all();
    }

    @Override
    public Row knownRow(UniformRandomProvider rng) {
        var row = new Row(fields);
        knownExample.forEach(row::assign);
        if (columns == Columns.REGRESSION) {
            // Predictors that share a term, so that the coefficients are dependent.
            double shared = Simulators.normal(1, 1, rng);
            IntStream.range(0, fields.size() - 1).forEach(j -> row.set(j, Simulators.normal(shared, 1, rng)));
        }
        return row;
    }

    @Override
    public double[] simulate(double[] parameters, Row known, UniformRandomProvider rng) {
        return simulator.outcomes(parameters, known, rng);
    }

    /** The known row with its outcome fields filled in. */
    Row filled(double[] values, Row known) {
        Row row = known.copy();
        List<String> names = Field.names(fields);
        IntStream.range(0, values.length).forEach(i -> row.set(names.indexOf(outcomes.get(i)), values[i]));
        return row;
    }

    /** The reference for a belief of this entry's class, or nothing for any other. */
    @SuppressWarnings("unchecked") // The class was just compared.
    Optional<Reference> referenceOf(Conjugate<?> belief) {
        return belief.getClass() == reference.getClass()
                ? Optional.of(family.reference((M) belief, Optional.empty()))
                : Optional.empty();
    }

    @Override
    public String toString() {
        return name;
    }

    @SuppressWarnings("TypeParameterUnusedInFormals") // It never returns.
    private static <T> T missing(String part) {
        throw new IllegalStateException("this catalogue entry has no " + part);
    }
}
