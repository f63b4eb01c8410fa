package dev.conjugate.sampling.draws;

import java.util.function.Consumer;
import java.util.function.Supplier;

/** Independent draws that a generator makes afresh from a seed, on several threads. */
public record GeneratedSource(int parameters, Chunks chunks, Supplier<Chunks.Generator> generators)
        implements DrawSource {
    @Override
    public Draws.Kind kind() {
        return Draws.Kind.INDEPENDENT;
    }

    @Override
    public long[] chainLengths() {
        return new long[] {chunks.count()};
    }

    @Override
    public void forEach(Consumer<Block> consumer) {
        chunks.forEach(0, generators.get(), consumer);
    }

    @Override
    public <A extends Accumulator<A>> A reduce(Supplier<A> factory) {
        return chunks.reduce(0, generators, factory.get());
    }
}
