package dev.conjugate.core.math;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * Standard Normal draws by Marsaglia and Tsang's ziggurat. A sampler of Commons RNG is tied to one generator, so using
 * one with the caller's would allocate for each draw.
 */
public final class Ziggurat {
    /** The lowest bits of a random number choose the layer. */
    static final int LAYER_BITS = 10;

    private static final int LAYERS = 1 << LAYER_BITS;

    private static final long THREE = Double.doubleToRawLongBits(3);

    /** The start of the tail at which layers of equal area end exactly at the density's peak. */
    private static final double TAIL = 4.038849846109504;

    /** Layer i is this wide, and lies under the density as far as the width of the next. The lowest holds the tail. */
    private static final double[] WIDTHS = new double[LAYERS + 1];

    private static final double[] HEIGHTS = new double[LAYERS + 1];

    static {
        HEIGHTS[1] = height(TAIL);
        double area = TAIL * HEIGHTS[1] + Math.sqrt(2 * Math.PI) * StandardNormal.below(-TAIL);
        WIDTHS[0] = area / HEIGHTS[1];
        for (int i = 1; i < LAYERS; i++) {
            WIDTHS[i] = Math.sqrt(-2 * Math.log(HEIGHTS[i]));
            HEIGHTS[i + 1] = HEIGHTS[i] + area / WIDTHS[i];
        }
    }

    private Ziggurat() {}

    /** A draw from these random bits. About one in 230 needs more of them. */
    static double normal(UniformRandomProvider rng, long bits) {
        double z = proposal(bits);
        return isInside(bits, z) ? z : atEdge(rng, layer(bits), z);
    }

    public static void fill(UniformRandomProvider rng, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = normal(rng, rng.nextLong());
        }
    }

    private static int layer(long bits) {
        return (int) bits & (LAYERS - 1);
    }

    /** The high bits become a number from 2 to 4 as they stand. Converting them would chain each draw to the one before. */
    private static double proposal(long bits) {
        return (Double.longBitsToDouble((bits >>> 12) ^ THREE) - 3) * WIDTHS[layer(bits)];
    }

    private static boolean isInside(long bits, double z) {
        return Math.abs(z) < WIDTHS[layer(bits) + 1];
    }

    private static double atEdge(UniformRandomProvider rng, int layer, double z) {
        if (layer == 0) {
            double excess;
            do {
                excess = SingleDraws.exponential(rng) / TAIL;
            } while (2 * SingleDraws.exponential(rng) < excess * excess);
            return Math.copySign(TAIL + excess, z);
        }
        double level = HEIGHTS[layer] + rng.nextDouble() * (HEIGHTS[layer + 1] - HEIGHTS[layer]);
        return level < height(z) ? z : normal(rng, rng.nextLong());
    }

    private static double height(double z) {
        return Math.exp(-z * z / 2);
    }
}
