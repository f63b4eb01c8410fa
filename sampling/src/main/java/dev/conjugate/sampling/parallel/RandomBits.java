package dev.conjugate.sampling.parallel;

import dev.conjugate.sampling.support.Points;
import java.util.stream.LongStream;
import org.apache.commons.rng.UniformRandomProvider;

/** Random numbers a block at a time. */
public final class RandomBits {
    private static final long ONE = Double.doubleToRawLongBits(1);
    private static final long[] STEPS = LongStream.rangeClosed(1, Points.CAPACITY)
            .map(i -> i * 0x9e3779b97f4a7c15L)
            .toArray();

    private RandomBits() {}

    /**
     * Sixty-four bits for each of the points, in their scratch array. They are the outputs of SplitMix64 from a seed that {@code rng}
     * gives. Each depends only on the seed and its place, so the JIT makes eight at once, which it cannot through a generator object.
     */
    public static long[] fill(UniformRandomProvider rng, Points points) {
        long[] bits = points.scratchBits();
        long seed = rng.nextLong();
        for (int i = 0, n = points.size(); i < n; i++) {
            long z = seed + STEPS[i];
            z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
            z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
            bits[i] = z ^ (z >>> 31);
        }
        return bits;
    }

    /** The high 52 bits as a number in [0, 1). */
    public static double fraction(long bits) {
        return oneToTwo(bits) - 1;
    }

    /** The high 52 bits as a number in [1, 2). */
    public static double oneToTwo(long bits) {
        return Double.longBitsToDouble(ONE | (bits >>> 12));
    }
}
