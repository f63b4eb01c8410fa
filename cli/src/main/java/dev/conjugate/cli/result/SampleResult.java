package dev.conjugate.cli.result;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.catalogue.SamplerKind;
import dev.conjugate.validation.catalogue.Update;
import java.util.Optional;

/** The result of {@code conjugate sample}. */
public record SampleResult(
        @JsonUnwrapped Setting setting,
        Update exact,
        long seed,
        String sampler,
        long draws,
        double effectiveDraws,
        @JsonUnwrapped Simulation simulation) {

    public static SampleResult of(Setting setting, Update exact, long seed, SamplerKind sampler, Draws draws) {
        Simulation simulation = Simulation.of(sampler, draws, exact, parameter -> Optional.empty());
        return new SampleResult(
                setting, exact, seed, sampler.label(), draws.count(), draws.effectiveDraws(), simulation);
    }
}
