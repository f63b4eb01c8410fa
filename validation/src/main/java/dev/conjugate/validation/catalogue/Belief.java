package dev.conjugate.validation.catalogue;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.Summary;
import dev.conjugate.core.model.DirichletMultinomial;
import dev.conjugate.core.model.Mixture;
import dev.conjugate.validation.row.Field;
import dev.conjugate.validation.row.Row;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** A prior or posterior of a catalogue model, on the exact side. */
public record Belief(Model model, Conjugate<?> conjugate, Origin origin) {
    /** A belief that comes from the reference prior admits categories that it has not met; a typed one does not. */
    public enum Origin {
        TYPED,
        REFERENCE,
        GREW_FROM_REFERENCE
    }

    public Hyperparameters hyperparameters() {
        return conjugate instanceof Mixture<?, ?> mixture
                ? Mixtures.describe(mixture, components())
                : model.family().describe(conjugate);
    }

    /** Those of a mixture; none for any other belief. */
    public List<Belief> components() {
        return conjugate instanceof Mixture<?, ?> mixture
                ? mixture.components().stream()
                        .map(each -> new Belief(model, each, origin))
                        .toList()
                : List.of();
    }

    /** None for a model without categories. */
    public List<String> categories() {
        Conjugate<?> plain = conjugate instanceof Mixture<?, ?> mixture
                ? mixture.components().get(0)
                : conjugate;
        return plain instanceof DirichletMultinomial shares ? shares.categories() : List.of();
    }

    /** This belief with room for these categories too, if it admits new ones. */
    public Belief including(List<String> categories) {
        return origin != Origin.TYPED && conjugate instanceof DirichletMultinomial shares
                ? new Belief(model, shares.including(categories), origin)
                : this;
    }

    /** An empty summary of rows. */
    public Data newData() {
        return model.summary().apply(this);
    }

    /** See {@link Conjugate#discount}. */
    public Belief discount(double keep, Belief original) {
        return origin == Origin.REFERENCE ? this : then(discount(conjugate, keep, original.conjugate));
    }

    @SuppressWarnings("unchecked") // The model refuses an original of another class.
    private static <S extends Summary<S>> Conjugate<S> discount(
            Conjugate<S> belief, double keep, Conjugate<?> original) {
        return belief.discount(keep, (Conjugate<S>) original);
    }

    /** The predictive law of each outcome of a row with these known fields: one, or one per category or variable. */
    public List<Prediction> predict(Row known) {
        return conjugate instanceof Mixture<?, ?> mixture
                ? Mixtures.predict(mixture, components(), known)
                : model.predictive().apply(conjugate, known);
    }

    /** Draws the known fields and then the outcomes of a row; a model with categories gives a row for each. */
    public List<Row> simulate(double[] parameters, UniformRandomProvider rng) {
        Row row = model.schema().knownRow(rng);
        double[] outcomes = model.simulator().outcomes(parameters, row, rng);
        if (!categories().isEmpty()) {
            return IntStream.range(0, outcomes.length)
                    .mapToObj(k -> Row.of(
                            model.fields(),
                            Map.of("category", categories().get(k), "count", Double.toString(outcomes[k]))))
                    .toList();
        }
        List<String> names = Field.names(model.fields());
        IntStream.range(0, outcomes.length)
                .forEach(i -> row.set(names.indexOf(model.schema().outcomes().get(i)), outcomes[i]));
        return List.of(row);
    }

    Belief then(Conjugate<?> later) {
        return new Belief(model, later, origin == Origin.TYPED ? origin : Origin.GREW_FROM_REFERENCE);
    }
}
