package dev.conjugate.cli.result;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.draws.Estimate;
import dev.conjugate.validation.catalogue.SamplerKind;
import dev.conjugate.validation.catalogue.Update;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * What one sampler's draws estimate.
 *
 * @param logEvidence NaN under an improper prior, whose constant is arbitrary
 */
public record Simulation(
        @JsonIgnore Draws draws,
        Optional<Double> acceptanceRate,
        Optional<Double> paretoK,
        double logEvidence,
        double logEvidenceError,
        List<Estimated> parameters) {

    /** One parameter's estimates. The interval comes from a histogram, which only {@code compare} gathers. */
    public record Estimated(
            @JsonIgnore String name, double mean, double sd, double meanError, Optional<Interval> interval)
            implements Named {}

    public static Simulation of(
            SamplerKind sampler, Draws draws, Update exact, IntFunction<Optional<Interval>> intervals) {
        Estimate evidence = new Estimate(Double.NaN, Double.NaN);
        if (exact.logEvidence().isPresent()) {
            evidence = sampler == SamplerKind.EXACT
                    ? new Estimate(exact.logEvidence().getAsDouble(), 0)
                    : draws.logEvidence().orElse(evidence);
        }
        List<Estimated> parameters = new ArrayList<>();
        for (Marginal marginal : exact.marginals()) {
            int p = parameters.size();
            Estimate mean = draws.mean(p);
            parameters.add(new Estimated(
                    marginal.name(),
                    mean.value(),
                    draws.standardDeviation(p),
                    mean.standardError(),
                    intervals.apply(p)));
        }
        Optional<Double> accepted = draws.acceptanceRate().stream().boxed().findAny();
        return new Simulation(draws, accepted, paretoK(draws), evidence.value(), evidence.standardError(), parameters);
    }

    /** Empty for unweighted draws, and NaN if the weights' tail could not be fitted. */
    static Optional<Double> paretoK(Draws draws) {
        return draws.isWeighted() ? Optional.of(draws.paretoK().orElse(Double.NaN)) : Optional.empty();
    }
}
