package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.function.BiConsumer;

/**
 * A target as the fit sees it. The components are the methods of {@code Target}, which this package cannot name because
 * the samplers depend on it.
 */
public record Density(
        Support support, BiConsumer<Points, double[]> function, double roundingError, boolean hasOneMode) {

    /** A bound on the rounding error of the log density where it is about {@code logDensity}. */
    public double noise(double logDensity) {
        return roundingError + 4 * Math.ulp(1.0) * (Math.abs(logDensity) + 16);
    }
}
