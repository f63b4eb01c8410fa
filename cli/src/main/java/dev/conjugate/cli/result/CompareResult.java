package dev.conjugate.cli.result;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.conjugate.cli.draws.Histograms;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.sampling.SamplingException;
import dev.conjugate.sampling.draws.Accumulator;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.battery.Examination;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.catalogue.Posed;
import dev.conjugate.validation.catalogue.SamplerKind;
import dev.conjugate.validation.problem.Truth;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The result of {@code compare}: both samplers, each judged against the exact posterior and evidence. */
public record CompareResult(Verdict verdict, long seed, UpdateResult exact, List<Trial> samplers) {
    public static final List<SamplerKind> SAMPLERS = List.of(SamplerKind.IMPORTANCE, SamplerKind.REJECTION);

    /** One sampler's part. If it gave up it has no simulation or histograms, and the judgement says why. */
    public record Trial(
            @JsonProperty("sampler") String name,
            Judgement judgement,
            @JsonUnwrapped Optional<Simulation> simulation,
            @JsonIgnore Optional<Histograms> histograms)
            implements Named {}

    /**
     * Draws from both samplers in turn.
     *
     * @param battery whose false-alarm level is for the whole comparison
     * @param watcher gives what else is to see a pass over those draws
     */
    public static <A extends Accumulator<A>> CompareResult run(
            Posed problem,
            UpdateResult exact,
            Battery battery,
            long draws,
            long seed,
            int threads,
            Function<Draws, A> watcher) {
        Truth truth = problem.truth();
        Supplier<Histograms> empty = Histograms.over(
                problem.exact().marginals().stream()
                        .map(marginal -> marginal.law().map(Continuous::tails))
                        .toList(),
                Histograms.FINE);
        List<Trial> trials = new ArrayList<>();
        for (SamplerKind sampler : SAMPLERS) {
            try {
                Draws planned = sampler.plan(problem, draws, seed, threads);
                Supplier<Examination> examinations = Examination.of(truth, planned);
                var pass = planned.reduce(() -> new Accumulator.Both<>(
                        examinations.get(), new Accumulator.Both<>(empty.get(), watcher.apply(planned))));
                Judgement judgement = battery.split(SAMPLERS.size())
                        .conclude(pass.first(), problem.exact().logEvidence());
                Histograms histograms = pass.second().first();
                Simulation simulation = Simulation.of(
                        sampler,
                        planned,
                        problem.exact(),
                        p -> histograms.of(p).map(own -> own.interval(exact.level())));
                trials.add(new Trial(sampler.label(), judgement, Optional.of(simulation), Optional.of(histograms)));
            } catch (SamplingException gaveUp) {
                trials.add(new Trial(sampler.label(), Judgement.gaveUp(gaveUp), Optional.empty(), Optional.empty()));
            }
        }
        Verdict verdict =
                trials.stream().map(trial -> trial.judgement.verdict()).reduce(Verdict.PASS, Verdict::worse);
        return new CompareResult(verdict, seed, exact, trials);
    }
}
