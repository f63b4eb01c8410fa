package dev.conjugate.validation.catalogue;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.Reducer;
import dev.conjugate.core.Summary;
import dev.conjugate.core.model.Mixture;
import dev.conjugate.core.summary.Tally;
import dev.conjugate.validation.row.Row;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;

/** Rows reduced to a model's summary. */
public interface Data {
    /** Adds a row, or refuses it with an {@link IllegalArgumentException}. */
    void add(Row row);

    /** The categories met so far; none for a model without categories. */
    List<String> categories();

    /** The number of rows, whatever their repeats. */
    long rows();

    /** The summary of the rows so far. */
    Summary<?> summary();

    /** Takes in so many rows that were summarised elsewhere, for the same model. */
    void include(Summary<?> summary, long rows);

    /** Applies the rows to any belief of the same model. */
    Update update(Belief prior);

    /** The one implementation, which knows the model's class M, its summary S and its accumulator A. */
    final class Of<M extends Conjugate<S>, S extends Summary<S>, A extends Reducer<S>> implements Data {
        private final Class<M> type;
        private final A accumulator;
        private final BiConsumer<A, Row> add;
        private long rows;

        Of(Class<M> type, A accumulator, BiConsumer<A, Row> add) {
            this.type = type;
            this.accumulator = accumulator;
            this.add = add;
        }

        @Override
        public void add(Row row) {
            add.accept(accumulator, row);
            rows++;
        }

        @Override
        public List<String> categories() {
            return accumulator instanceof Tally.Accumulator tally
                    ? tally.summary().categories()
                    : List.of();
        }

        @Override
        public long rows() {
            return rows;
        }

        @Override
        public S summary() {
            return accumulator.summary();
        }

        @Override
        @SuppressWarnings("unchecked") // The accumulator refuses a summary of another class.
        public void include(Summary<?> summary, long rows) {
            accumulator.include((S) summary);
            this.rows += rows;
        }

        @Override
        public Update update(Belief start) {
            Belief prior = start.including(categories());
            @SuppressWarnings("unchecked") // A mixture takes the summary of its components.
            Conjugate<S> before = prior.conjugate() instanceof Mixture<?, ?> mixture
                            && type.isInstance(mixture.components().get(0))
                    ? (Conjugate<S>) mixture
                    : type.cast(prior.conjugate());
            S summary = accumulator.summary();
            Belief posterior = prior.then(before.update(summary));
            return new Update(
                    prior,
                    rows,
                    posterior,
                    before.isProper() ? OptionalDouble.of(before.logEvidence(summary)) : OptionalDouble.empty());
        }
    }
}
