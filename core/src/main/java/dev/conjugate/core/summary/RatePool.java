package dev.conjugate.core.summary;

import dev.conjugate.core.math.RateKernel;
import dev.conjugate.core.math.SaddlePoint;
import org.apache.commons.numbers.core.Sum;

/**
 * Multiplies likelihoods of a rate, each given by its log at its maximum. Nothing cancels, however large the counts.
 *
 * <p>The log likelihood is kept at an anchor rate, so a row costs one deviance. The anchor moves to the pooled rate
 * whenever the events or the exposure double, which keeps it as close to that rate as the rows are.
 */
final class RatePool {
    private static final double TINY = Double.MIN_NORMAL;

    private final Sum events = Sum.create();
    private final Sum exposure = Sum.create();
    private final Sum logAtAnchor = Sum.create();
    private double anchorEvents;
    private double anchorExposure;
    private double anchorRate;

    /** Takes in a {@link RateLikelihood} by its three numbers. */
    void add(double moreEvents, double moreExposure, double peak) {
        double pooledEvents = events.getAsDouble() + moreEvents;
        double pooledExposure = exposure.getAsDouble() + moreExposure;
        if (pooledEvents > 2 * anchorEvents || pooledExposure > 2 * anchorExposure) {
            moveAnchor(pooledEvents, pooledExposure);
        }
        double expected = anchorRate * moreExposure;
        boolean inRange = anchorRate > TINY && expected > TINY && Double.isFinite(expected);
        logAtAnchor.add(
                inRange
                        ? peak - SaddlePoint.deviance(moreEvents, expected)
                        : peak + RateKernel.drop(moreEvents, moreExposure, anchorEvents, anchorExposure));
        events.add(moreEvents);
        exposure.add(moreExposure);
    }

    RateLikelihood likelihood() {
        return new RateLikelihood(
                events.getAsDouble(), exposure.getAsDouble(), logAtAnchor.getAsDouble() - dropToAnchor());
    }

    private void moveAnchor(double toEvents, double toExposure) {
        logAtAnchor.add(-dropToAnchor());
        anchorEvents = toEvents;
        anchorExposure = toExposure;
        anchorRate = toEvents / toExposure;
        logAtAnchor.add(dropToAnchor());
    }

    private double dropToAnchor() {
        return RateKernel.drop(events.getAsDouble(), exposure.getAsDouble(), anchorEvents, anchorExposure);
    }
}
