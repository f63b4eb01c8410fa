package dev.conjugate.validation.battery;

import dev.conjugate.core.distribution.Normal;
import dev.conjugate.sampling.draws.Draws;
import java.util.Optional;
import java.util.OptionalDouble;

/** A z-test of a sampler's log evidence against the exact one. */
record EvidenceCheck(double difference, double error) {
    // A short run may contain none of the rare proposals whose weight is near zero, and then understates its error. So
    // the error is widened by the effect of this many such draws.
    private static final double UNSEEN_DRAWS = 5;

    /** Rounding that moves the posterior by {@code blur} sds moves the log evidence by about as much. */
    static Optional<EvidenceCheck> of(Draws draws, OptionalDouble exact, double leverage, double blur) {
        if (exact.isEmpty()) {
            return Optional.empty();
        }
        double rounding = blur + 1e-12 * Math.max(1, Math.abs(exact.getAsDouble()));
        return draws.logEvidence()
                .map(estimate -> new EvidenceCheck(
                        estimate.value() - exact.getAsDouble(),
                        Math.hypot(estimate.standardError(), UNSEEN_DRAWS * leverage + rounding)));
    }

    double pValue() {
        return Double.isNaN(difference / error)
                ? 0
                : 2 * Normal.of(0, 1).survivalProbability(Math.abs(difference) / error);
    }

    String describe() {
        return "the sampler's log evidence is " + Figures.rough(Math.abs(difference))
                + (difference > 0 ? " above" : " below") + " the exact value, with an error of only "
                + Figures.rough(error);
    }
}
