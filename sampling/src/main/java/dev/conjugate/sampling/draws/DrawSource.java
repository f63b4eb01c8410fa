package dev.conjugate.sampling.draws;

import dev.conjugate.sampling.support.Support;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Produces the same draws each time it is asked: from a seed, from arrays or from files. */
public interface DrawSource {
    Draws.Kind kind();

    default boolean isWeighted() {
        return kind() == Draws.Kind.WEIGHTED || kind() == Draws.Kind.NESTED;
    }

    int parameters();

    /** The support whose unrounded coordinates the blocks carry; empty if they carry only values. */
    default Optional<Support> support() {
        return Optional.empty();
    }

    /** The number of draws in each chain; draws that are not chains count as one. */
    long[] chainLengths();

    /** Shows every block, on this thread. Blocks of one chain come in order. */
    void forEach(Consumer<Block> consumer);

    /** Feeds all draws to an accumulator from the factory; a source that has to start again takes a new one. */
    default <A extends Accumulator<A>> A reduce(Supplier<A> factory) {
        A accumulator = factory.get();
        forEach(accumulator::add);
        return accumulator;
    }

    /** The mean of a parameter. A source may know that its error is larger than the draws show. */
    default Estimate mean(Estimate fromDraws, int parameter) {
        return fromDraws;
    }

    /** The log of the integral of the target, if this source estimates it. Called after a pass. */
    default Optional<Estimate> logEvidence(Draws draws) {
        return Optional.empty();
    }

    /** The share of proposals accepted, if this source rejects. Called after a pass. */
    default OptionalDouble acceptanceRate() {
        return OptionalDouble.empty();
    }
}
