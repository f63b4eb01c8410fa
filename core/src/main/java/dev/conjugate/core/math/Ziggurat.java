package dev.conjugate.core.math;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * Standard Normal draws by Marsaglia and Tsang's ziggurat. A sampler of Commons RNG is tied to one generator, so using
 * one with the caller's would allocate for each draw.
 */
final class Ziggurat {
    /** The lowest bits of a random number choose the layer. */
    static final int LAYER_BITS = 10;

    private static final int LAYERS = 1 << LAYER_BITS;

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
        int layer = (int) bits & (LAYERS - 1);
        double z = (double) (bits >> LAYER_BITS) * 0x1p-53 * WIDTHS[layer];
        return Math.abs(z) < WIDTHS[layer + 1] ? z : atEdge(rng, layer, z);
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
