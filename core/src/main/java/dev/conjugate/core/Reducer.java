package dev.conjugate.core;

import java.util.function.BiConsumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.Collector;

/**
 * A summary in the making: mutable, for one thread, and of a size that does not grow with the rows.
 *
 * <p>Each summary's {@code Accumulator} is one. Its {@code add} takes the fields of a row and optionally {@code repeat},
 * the number of times that row occurs. It does not allocate per row. It throws an {@code InvalidValueException}
 * for an impossible row, and a plain {@link IllegalArgumentException} for a total that overflows. Either leaves the
 * accumulator as it was.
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

    /** Summarises parallel arrays, which must be of one length, given how to add the row at an index. */
    static <S extends Summary<S>, A extends Reducer<S>> S ofColumns(
            A empty, ObjIntConsumer<A> add, int length, int... otherLengths) {
        for (int other : otherLengths) {
            if (other != length) {
                throw new IllegalArgumentException(
                        "the columns must be of one length, but had " + length + " and " + other + " values");
            }
        }
        for (int i = 0; i < length; i++) {
            add.accept(empty, i);
        }
        return empty.summary();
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
