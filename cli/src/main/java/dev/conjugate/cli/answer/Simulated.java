package dev.conjugate.cli.answer;

import dev.conjugate.cli.compare.Histograms;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.draws.Estimate;
import dev.conjugate.validation.catalogue.SamplerKind;
import dev.conjugate.validation.catalogue.Update;
import java.util.Optional;

/** One sampler's draws for an update. */
public record Simulated(SamplerKind sampler, Draws draws, Update exact) {
    /** Empty under an improper prior, whose constant is arbitrary. The exact sampler's has no error. */
    public Optional<Estimate> logEvidence() {
        if (exact.logEvidence().isEmpty()) {
            return Optional.empty();
        }
        return sampler == SamplerKind.EXACT
                ? Optional.of(new Estimate(exact.logEvidence().getAsDouble(), 0))
                : draws.logEvidence();
    }

    /** The equal-tailed interval of a parameter's draws; an end that the histogram does not resolve is NaN. */
    public static Optional<Interval> interval(Histograms histograms, int parameter, double level) {
        return histograms
                .of(parameter)
                .map(histogram ->
                        new Interval(histogram.quantile((1 - level) / 2), histogram.quantile((1 + level) / 2)));
    }
}
