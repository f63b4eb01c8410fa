package dev.conjugate.core.math;

import org.apache.commons.numbers.gamma.Erfc;
import org.apache.commons.numbers.gamma.Erfcx;
import org.apache.commons.numbers.gamma.InverseErfc;

/** The lower tail of the Normal law with mean 0 and standard deviation 1. Negate z for the upper tail. */
public final class StandardNormal {
    private static final double ROOT_2 = Math.sqrt(2);

    private StandardNormal() {}

    /** P(Z &le; z). */
    public static double below(double z) {
        return 0.5 * Erfc.value(-z / ROOT_2);
    }

    /** log P(Z &le; z), also where the probability underflows. */
    public static double logBelow(double z) {
        return z > 0 ? Math.log1p(-below(-z)) : Math.log(0.5 * Erfcx.value(-z / ROOT_2)) - 0.5 * z * z;
    }

    /** The z with P(Z &le; z) = p. */
    public static double quantile(double p) {
        return -ROOT_2 * InverseErfc.value(2 * p);
    }
}
