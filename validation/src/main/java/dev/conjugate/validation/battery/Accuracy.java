package dev.conjugate.validation.battery;

import dev.conjugate.core.distribution.Interval;
import java.util.Optional;

/**
 * How near the truth a run's estimates are: those of the mean and the mean square of each pivot's Normal score, in units
 * of their sds.
 *
 * <p>The effective draws are the number of exact, independent draws that would be as accurate, with both runs cut into 16
 * parts. They are {@code 1 / (variance + bias² / 16)}, where the variance and the squared bias of the whole run's
 * estimates are averaged over the estimates. A run has only one error of its own for each, which is too noisy to rank by;
 * its parts have many. The average is taken because the worst of many noisy errors looks worse than it is.
 *
 * @param error the root mean square of the whole run's errors
 * @param relativeError the standard error of the log of the effective draws
 */
public record Accuracy(double error, double effectiveDraws, double relativeError) {
    private static final int PARTS = 16;
    private static final double ERRORS_IN_INTERVAL = 1.96;

    static Optional<Accuracy> of(Observed measured) {
        double squaredErrors = 0;
        double ofParts = 0;
        double noise = 0;
        int estimates = 2 * measured.pivots;
        for (int i = 0; i < estimates; i++) {
            Average score = measured.single(i / 2, 1 + i % 2);
            double variance = score.likeliest().value();
            // Its expectation is the variance plus the squared bias.
            double squared = score.mean() * score.mean();
            squaredErrors += squared;
            ofParts += (PARTS - 1) * variance + squared;
            // Added as if all estimates erred together, as they do if the sampler is slow in a direction that they
            // share.
            noise += Math.hypot(
                    (PARTS - 1) * variance * Math.sqrt(2 / score.likeliest().df()),
                    Math.sqrt(2 * variance * (variance + 2 * Math.max(0, squared - variance))));
        }
        return measured.isOnePopulation()
                        || measured.effectiveDraws() == 0
                        || !(ofParts > 0 && Double.isFinite(ofParts + noise))
                ? Optional.empty()
                : Optional.of(new Accuracy(
                        Math.sqrt(squaredErrors / estimates), PARTS * estimates / ofParts, noise / ofParts));
    }

    /** Holds the true number of effective draws about 95 times in 100 or more, and about 90 if they are as few as 100. */
    public Interval interval() {
        double factor = Math.exp(ERRORS_IN_INTERVAL * relativeError);
        return new Interval(effectiveDraws / factor, effectiveDraws * factor);
    }
}
