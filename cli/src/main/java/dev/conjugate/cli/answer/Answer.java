package dev.conjugate.cli.answer;

import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.validation.catalogue.Prediction;
import dev.conjugate.validation.catalogue.Update;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * All that is reported of one posterior.
 *
 * @param outcomes empty if the row to predict lacks a known field
 */
public record Answer(Update update, Questions questions, List<Parameter> parameters, List<Outcome> outcomes) {
    /** A parameter's summaries; one with no closed form has no location. */
    public record Parameter(Marginal marginal, Optional<Location> location, List<Threshold.Result> tests) {
        static Parameter of(Marginal marginal, double level) {
            Optional<Location> location = marginal.law()
                    .map(law -> new Location(
                            law.mode(), law.median(), law.interval(level), law.highestDensityRegion(level)));
            return new Parameter(marginal, location, new ArrayList<>());
        }
    }

    /** Where a law's mass lies. */
    public record Location(OptionalDouble mode, double median, Interval interval, List<Interval> highestDensity) {}

    public record Outcome(Prediction law, Interval interval, List<Threshold.Result> tests) {}
}
