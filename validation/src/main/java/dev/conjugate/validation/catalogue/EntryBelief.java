package dev.conjugate.validation.catalogue;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.Reducer;
import dev.conjugate.core.Summary;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.model.Likelihood;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.validation.pivot.Reference;
import dev.conjugate.validation.row.Row;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Function;

/** A belief of class M behind the interface that hides M and its summary. */
record EntryBelief<M extends Conjugate<S>, S extends Summary<S>>(
        Entry<M, S> entry, M conjugate, boolean grewFromReference) implements Belief {

    private record EntryData<S extends Summary<S>>(
            Consumer<Row> rows, Reducer<S> reducer, Function<S, List<String>> categoriesOf) implements Data {
        @Override
        public void add(Row row) {
            rows.accept(row);
        }

        @Override
        public List<String> categories() {
            return categoriesOf.apply(reducer.summary());
        }
    }

    @Override
    public Model model() {
        return entry;
    }

    @Override
    public Hyperparameters hyperparameters() {
        return entry.family.describe(conjugate);
    }

    @Override
    public Belief including(List<String> categories) {
        return with(widened(categories));
    }

    @Override
    public Data newData() {
        Entry.Feed<Reducer<S>> feed = entry.exactSide.apply(conjugate, grewFromReference);
        return new EntryData<>(feed.rows(), feed.reducer(), entry.categories);
    }

    @Override
    public Belief update(Data data) {
        return with(widened(data.categories()).update(summary(data)));
    }

    @Override
    public OptionalDouble logEvidence(Data data) {
        M prior = widened(data.categories());
        return prior.isProper() ? OptionalDouble.of(prior.logEvidence(summary(data))) : OptionalDouble.empty();
    }

    @Override
    public Belief discount(double keep, Belief original) {
        return with(conjugate.discount(keep, own(original.conjugate())));
    }

    @Override
    public RowLikelihood newLikelihood() {
        Entry.Feed<Function<M, Likelihood>> feed = entry.samplersSide.get();
        return new RowLikelihood() {
            @Override
            public void add(Row row) {
                feed.rows().accept(row);
            }

            @Override
            public Likelihood forParametersOf(Belief belief) {
                return feed.reducer().apply(own(belief.conjugate()));
            }
        };
    }

    @Override
    public Target density() {
        return entry.family.density(conjugate);
    }

    @Override
    public Reference reference(Optional<Spread> spread) {
        return entry.family.reference(conjugate, spread);
    }

    @Override
    public List<Prediction> predict(Row known) {
        return entry.predictor.apply(conjugate, known);
    }

    @Override
    public List<Row> rows(double[] outcomes, Row known) {
        List<Row> custom = entry.customRows.apply(conjugate, outcomes);
        return custom.isEmpty() ? List.of(entry.filled(outcomes, known)) : custom;
    }

    private M widened(List<String> categories) {
        return grewFromReference ? entry.family.including(conjugate, categories) : conjugate;
    }

    private Belief with(Conjugate<?> next) {
        return new EntryBelief<>(entry, own(next), grewFromReference);
    }

    @SuppressWarnings("unchecked") // Updates are covariant, and beliefs of one model share its class.
    private M own(Conjugate<?> belief) {
        return (M) belief;
    }

    @SuppressWarnings("unchecked") // Data come from newData of a belief of the same model.
    private S summary(Data data) {
        return ((EntryData<S>) data).reducer().summary();
    }
}
