package dev.conjugate.core;

import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collector;

/**
 * A summary in the making: mutable, for one thread, and of a size that does not grow with the rows.
 *
 * <p>Each summary's {@code Accumulator} is one. Its {@code add} takes the fields of a row and optionally {@code repeat},
 * the number of times that row occurs. It does not allocate per row. It throws {@link IllegalArgumentException} for an
 * impossible row or a total that overflows, and then leaves the accumulator as it was.
 */
public interface Reducer<S extends Summary<S>> {
    /** Takes in all the rows behind a summary. */
    void include(S summary);

    /** The summary of the rows so far. More rows may follow. */
    S summary();

    /** Takes in all the rows of another accumulator. */
    default void merge(Reducer<S> other) {
        include(other.summary());
    }

    /** Summarises a stream, sequential or parallel, given how to add one of its elements to an accumulator. */
    static <T, S extends Summary<S>, A extends Reducer<S>> Collector<T, A, S> collector(
            Supplier<A> empty, BiConsumer<A, T> add) {
        return Collector.of(
                empty,
                add,
                (left, right) -> {
                    left.merge(right);
                    return left;
                },
                Reducer::summary);
    }
}
