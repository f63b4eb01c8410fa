package dev.conjugate.sampling.source;

import dev.conjugate.sampling.draws.Accumulator;
import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.draws.DrawSource;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.parallel.OrderedTasks;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;

/** Draws that are generated chunk by chunk, on several threads, and merged in the order of the chunks. */
public abstract class GeneratedSource implements DrawSource {
    /** Makes the draws of one chunk. Each thread has its own generator. */
    @FunctionalInterface
    protected interface Generator {
        void generate(UniformRandomProvider rng, int count, Consumer<Block> consumer);
    }

    protected final Chunks chunks;

    protected GeneratedSource(Chunks chunks) {
        this.chunks = chunks;
    }

    protected abstract Generator newGenerator();

    /** Called before each pass over the draws. Returns the attempt whose random streams the pass uses. */
    protected int startPass() {
        return 0;
    }

    @Override
    public Draws.Kind kind() {
        return Draws.Kind.INDEPENDENT;
    }

    @Override
    public int parameters() {
        return chunks.parameters();
    }

    @Override
    public long[] chainLengths() {
        return new long[] {chunks.count()};
    }

    @Override
    public void forEach(Consumer<Block> consumer) {
        int attempt = startPass();
        Generator generator = newGenerator();
        for (long chunk = 0; chunk < chunks.chunks(); chunk++) {
            generator.generate(chunks.streamOf(attempt, chunk), chunks.sizeOf(chunk), consumer);
        }
    }

    @Override
    public <A extends Accumulator<A>> A reduce(Supplier<A> factory) {
        int attempt = startPass();
        A total = factory.get();
        Supplier<LongFunction<A>> workers = () -> {
            Generator generator = newGenerator();
            return chunk -> {
                A part = total.fork();
                generator.generate(chunks.streamOf(attempt, chunk), chunks.sizeOf(chunk), part::add);
                return part;
            };
        };
        OrderedTasks.run(chunks.chunks(), chunks.threads(), workers, total::merge);
        return total;
    }
}
