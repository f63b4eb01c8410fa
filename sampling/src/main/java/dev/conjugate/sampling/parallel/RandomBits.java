package dev.conjugate.sampling.parallel;

import dev.conjugate.sampling.support.Points;
import org.apache.commons.rng.UniformRandomProvider;

/** Random numbers a block at a time. In a loop of its own, the generator's state stays in registers. */
public final class RandomBits {
    private static final long ONE = Double.doubleToRawLongBits(1);

    private RandomBits() {}

    /** Sixty-four bits for each of the points, in their scratch array. */
    public static long[] fill(UniformRandomProvider rng, Points points) {
        long[] bits = points.scratchBits();
        for (int i = 0, n = points.size(); i < n; i++) {
            bits[i] = rng.nextLong();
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
