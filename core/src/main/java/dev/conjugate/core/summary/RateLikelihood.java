package dev.conjugate.core.summary;

import dev.conjugate.core.math.Kernel;
import dev.conjugate.core.math.Logs;
import java.io.Serializable;

/**
 * A likelihood proportional to {@code rate^events exp(-rate exposure)}: the kind that a Gamma prior is conjugate to.
 *
 * @param peak the log likelihood at its maximum, or at rate 1 if there is no exposure and so no maximum
 */
public record RateLikelihood(double events, double exposure, double peak) implements Serializable {
    /** The likelihood {@code exp(logConstant) rate^events exp(-rate exposure)}. */
    public static RateLikelihood withConstant(double events, double exposure, double logConstant) {
        double kernelPeak = events == 0 || exposure == 0 ? 0 : events * (Logs.ratio(events, exposure) - 1);
        return new RateLikelihood(events, exposure, logConstant + kernelPeak);
    }

    /** The log likelihood at the rate {@code pooledEvents / pooledExposure}, which is never formed and may overflow. */
    public double logAt(double pooledEvents, double pooledExposure) {
        return peak + Kernel.drop(events, exposure, pooledEvents, pooledExposure);
    }

    /** The likelihood of the rows of both. */
    RateLikelihood times(RateLikelihood other) {
        double allEvents = events + other.events;
        double allExposure = exposure + other.exposure;
        return new RateLikelihood(
                allEvents, allExposure, logAt(allEvents, allExposure) + other.logAt(allEvents, allExposure));
    }
}
