package dev.conjugate.sampling.draws;

import dev.conjugate.sampling.support.Points;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.rng.core.source64.XoShiRo256PlusPlus;

/**
 * Cuts a job into chunks, each with a random stream fixed by the seed and its position, runs them on several threads and
 * merges them in order.
 */
public final class Chunks {
    private static final int VALUES_PER_CHUNK = 1 << 16;
    private static final int FEWEST_BLOCKS = 8;
    private static final int MOST_THREADS = 1024;

    /** Makes draws. Each thread has its own. */
    @FunctionalInterface
    public interface Generator {
        void generate(UniformRandomProvider rng, int count, Consumer<Block> consumer);
    }

    private final long count;
    private final int chunkSize;
    private final long seed;
    private final int threads;

    public Chunks(long count, int parameters, long seed, int threads) {
        if (count < 1) {
            throw new IllegalArgumentException("draws must be at least 1, but was " + count);
        }
        this.count = count;
        this.seed = seed;
        this.threads = checkThreads(threads);
        chunkSize = Points.CAPACITY * Math.max(FEWEST_BLOCKS, VALUES_PER_CHUNK / Points.CAPACITY / parameters);
    }

    public static int allCores() {
        return Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
    }

    public static int checkThreads(int threads) {
        if (threads < 1 || threads > MOST_THREADS) {
            throw new IllegalArgumentException("threads must be from 1 to " + MOST_THREADS + ", but was " + threads);
        }
        return threads;
    }

    /** A seed unrelated to any other that this method gives; nearby seeds would give related streams. */
    public static long deriveSeed(long seed, long index) {
        return new SplitMix64(new SplitMix64(seed).nextLong() + index).nextLong();
    }

    /** The random stream with that index under the seed. */
    public static UniformRandomProvider stream(long seed, long index) {
        var mixer = new SplitMix64(deriveSeed(seed, index));
        return new XoShiRo256PlusPlus(mixer.nextLong(), mixer.nextLong(), mixer.nextLong(), mixer.nextLong());
    }

    public long count() {
        return count;
    }

    /** The random stream of one chunk. */
    public UniformRandomProvider streamOf(int attempt, long chunk) {
        return stream(deriveSeed(seed, attempt), chunk);
    }

    /** Runs all chunks on this thread. Each attempt has streams of its own. */
    public void forEach(int attempt, Generator generator, Consumer<Block> consumer) {
        for (long chunk = 0; chunk < chunks(); chunk++) {
            run(attempt, chunk, generator, consumer);
        }
    }

    /** Runs all chunks into forks of {@code total}. If some fail, throws what the first of them threw. */
    public <A extends Accumulator<A>> A reduce(int attempt, Supplier<Generator> generators, A total) {
        Supplier<LongFunction<A>> workers = () -> {
            Generator generator = generators.get();
            return chunk -> {
                A part = total.fork();
                run(attempt, chunk, generator, part::add);
                return part;
            };
        };
        OrderedTasks.run(chunks(), threads, workers, total::merge);
        return total;
    }

    private long chunks() {
        return (count - 1) / chunkSize + 1;
    }

    private void run(int attempt, long chunk, Generator generator, Consumer<Block> consumer) {
        int size = (int) Math.min(chunkSize, count - chunk * chunkSize);
        generator.generate(streamOf(attempt, chunk), size, consumer);
    }
}
