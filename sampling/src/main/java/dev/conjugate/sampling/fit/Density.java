package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;

/**
 * A target as the fit sees it. The components are the methods of {@code Target}, which this package cannot name because
 * the samplers depend on it.
 */
public record Density(
        Support support, BiConsumer<Points, double[]> function, double roundingError, boolean hasOneMode) {

    /** Ends the fit, as the samplers end a run, if the thread is interrupted. The flag stays set. */
    static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("interrupted while fitting a proposal");
        }
    }

    void addLogDensity(Points points, double[] logDensity) {
        stopIfInterrupted();
        function.accept(points, logDensity);
    }

    /** A bound on the rounding error of the log density where it is about {@code logDensity}. */
    public double noise(double logDensity) {
        return roundingError + 4 * Math.ulp(1.0) * (Math.abs(logDensity) + 16);
    }
}
