package dev.conjugate.cli.compare;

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
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** Both samplers, each judged against the exact posterior and evidence. */
public record Comparison(Posed problem, List<Outcome> outcomes) {
    public static final List<SamplerKind> SAMPLERS = List.of(SamplerKind.IMPORTANCE, SamplerKind.REJECTION);

    /** One sampler's part; it has no sample if it gave up, and the judgement then says why. */
    public record Outcome(SamplerKind sampler, Judgement judgement, Optional<Sample> sample) {}

    public record Sample(Draws draws, Histograms histograms) {}

    /**
     * Draws from both samplers in turn.
     *
     * @param battery whose false-alarm level is for the whole comparison
     * @param progress told the size of each block as it is drawn, from any thread
     */
    public static Comparison run(
            Posed problem, Battery battery, long draws, long seed, int threads, IntConsumer progress) {
        Truth exact = problem.truth();
        Supplier<Histograms> histograms = Histograms.over(problem.posterior().marginals().stream()
                .map(marginal -> marginal.law().map(Continuous::tails))
                .toList());
        List<Outcome> outcomes = new ArrayList<>();
        for (SamplerKind sampler : SAMPLERS) {
            try {
                Draws planned = sampler.plan(problem, draws, seed, threads);
                Supplier<Examination> examinations = Examination.of(exact, planned);
                var pass = planned.reduce(() -> new Accumulator.Both<>(
                        new Accumulator.Both<>(examinations.get(), histograms.get()), new Progress(progress)));
                Judgement judgement = battery.split(SAMPLERS.size())
                        .conclude(pass.first().first(), problem.exact().logEvidence());
                outcomes.add(new Outcome(
                        sampler,
                        judgement,
                        Optional.of(new Sample(planned, pass.first().second()))));
            } catch (SamplingException gaveUp) {
                outcomes.add(new Outcome(sampler, Judgement.gaveUp(gaveUp), Optional.empty()));
            }
        }
        return new Comparison(problem, outcomes);
    }

    public Verdict verdict() {
        return outcomes.stream().map(outcome -> outcome.judgement.verdict()).reduce(Verdict.PASS, Verdict::worse);
    }
}
