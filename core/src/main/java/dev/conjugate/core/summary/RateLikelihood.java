package dev.conjugate.core.summary;

import dev.conjugate.core.math.RateKernel;
import java.io.Serializable;

/** The numbers of a {@link RateSummary}, with the log likelihood at its peak. */
record RateLikelihood(double events, double exposure, double peak) implements Serializable {
    /** The likelihood of the rows of both. */
    RateLikelihood times(RateLikelihood other) {
        double allEvents = events + other.events;
        double allExposure = exposure + other.exposure;
        return new RateLikelihood(
                allEvents, allExposure, logAt(allEvents, allExposure) + other.logAt(allEvents, allExposure));
    }

    private double logAt(double pooledEvents, double pooledExposure) {
        return peak + RateKernel.drop(events, exposure, pooledEvents, pooledExposure);
    }
}
