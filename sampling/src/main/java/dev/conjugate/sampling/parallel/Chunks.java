package dev.conjugate.sampling.parallel;

import dev.conjugate.sampling.support.Points;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.rng.core.source64.XoShiRo256PlusPlus;

/**
 * Cuts a run of {@code count} draws into chunks. The random stream of a chunk depends only on the seed and the chunk's
 * index, so it does not matter which thread makes it.
 */
public record Chunks(long count, int parameters, long seed, int threads) {
    private static final int VALUES_PER_CHUNK = 1 << 16;
    private static final int FEWEST_BLOCKS = 8;
    private static final int MOST_THREADS = 1024;

    public Chunks {
        if (count < 1) {
            throw new IllegalArgumentException("draws must be at least 1, but was " + count);
        }
        checkThreads(threads);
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

    /** The seed with that index under another. Unlike {@code seed + index}, it gives unrelated streams for nearby seeds. */
    public static long deriveSeed(long seed, long index) {
        return new SplitMix64(new SplitMix64(seed).nextLong() + index).nextLong();
    }

    /** The random stream with that index under the seed. */
    public static UniformRandomProvider stream(long seed, long index) {
        var mixer = new SplitMix64(deriveSeed(seed, index));
        return new XoShiRo256PlusPlus(mixer.nextLong(), mixer.nextLong(), mixer.nextLong(), mixer.nextLong());
    }

    public long chunks() {
        return (count - 1) / fullSize() + 1;
    }

    /** The number of draws in one chunk. */
    public int sizeOf(long chunk) {
        return (int) Math.min(fullSize(), count - chunk * fullSize());
    }

    /** The random stream of one chunk. A run that starts again counts up its attempt, and so gets new streams. */
    public UniformRandomProvider streamOf(int attempt, long chunk) {
        return stream(deriveSeed(seed, attempt), chunk);
    }

    private int fullSize() {
        return Points.CAPACITY * Math.max(FEWEST_BLOCKS, VALUES_PER_CHUNK / Points.CAPACITY / parameters);
    }
}
