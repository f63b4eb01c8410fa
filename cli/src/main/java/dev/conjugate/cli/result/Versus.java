package dev.conjugate.cli.result;

import dev.conjugate.core.decision.Contrast;
import dev.conjugate.core.decision.Lift;
import dev.conjugate.core.distribution.Interval;
import java.util.Optional;

/**
 * One group against its control.
 *
 * @param probabilityLift that it is better by more than the share that was asked about
 * @param ratio empty if the control may be negative
 */
public record Versus(
        double probabilityBetter, Optional<Double> probabilityLift, Extent difference, Optional<Extent> ratio) {

    public record Extent(double median, Interval interval) {
        static Extent of(Contrast law, double level) {
            return new Extent(law.median(), law.interval(level));
        }
    }

    static Versus of(Lift lift, Optional<Double> share, double level) {
        return new Versus(
                lift.probabilityBetter(),
                share.map(lift::probabilityBetterBy),
                Extent.of(lift.difference(), level),
                lift.ratio().map(law -> Extent.of(law, level)));
    }
}
