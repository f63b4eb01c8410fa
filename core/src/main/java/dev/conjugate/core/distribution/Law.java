package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Checks;
import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Value semantics for a law: two are equal when their families and parameters are. */
abstract class Law implements Serializable {
    private static final long serialVersionUID = 1;

    /** Whether the probability of an interval is so small a part of both tails that their difference has lost digits. */
    static boolean cancels(Continuous law, double from, double to, double difference) {
        return difference < 0.05 * Math.min(law.cumulativeProbability(to), law.survivalProbability(from));
    }

    /** The parameters, in the order of the factory method. */
    abstract double[] parameters();

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Law law
                && getClass() == law.getClass()
                && Arrays.equals(parameters(), law.parameters());
    }

    @Override
    public int hashCode() {
        // Whole numbers, as counts give, differ only in a few high bits, and would often collide in Arrays.hashCode.
        long hash = getClass().getName().hashCode();
        for (double parameter : parameters()) {
            hash = Long.rotateLeft(hash ^ Double.doubleToLongBits(parameter), 29) * 0x9E37_79B9_7F4A_7C15L;
        }
        return Long.hashCode(hash);
    }

    @Override
    public String toString() {
        return Arrays.stream(parameters())
                .mapToObj(Checks::show)
                .collect(Collectors.joining(", ", getClass().getSimpleName() + "(", ")"));
    }
}
