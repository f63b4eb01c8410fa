package dev.conjugate.validation.suite;

import dev.conjugate.sampling.draws.Accumulator;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.battery.Examination;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.catalogue.Posed;
import dev.conjugate.validation.catalogue.SamplerKind;
import dev.conjugate.validation.problem.Truth;
import java.util.function.Supplier;

/** Judges one of our samplers on one problem, finely enough for the suite's stated resolution. */
final class PosteriorCheck {
    private static final double FINE = 0.005;
    private static final double COARSE = 0.02;
    private static final int MOST_PARAMETERS_FOR_FINE = 3;
    // Importance weights cost about 0.4% of the draws per coordinate, and the resolution is itself an estimate.
    private static final double MARGIN = 1.03;
    private static final double MARGIN_PER_PIVOT = 0.008;

    private static final int TRIAL_DRAWS = 50_000;
    private static final double TRIAL_MARGIN = 1.1;

    private PosteriorCheck() {}

    static Judgement run(Posed problem, Truth exact, SamplerKind sampler, double alpha, long seed) {
        int pivots = exact.pivots().size();

        boolean withSummaries = sampler == problem.exact().model().unweightedSampler();
        var battery = new Battery(
                withSummaries ? alpha / 2 : alpha,
                exact.parameters().size() <= MOST_PARAMETERS_FOR_FINE
                                && !problem.exact().model().hasScalePrior()
                        ? FINE
                        : COARSE);
        long count = (long) ((double) battery.drawsNeeded(pivots) * (MARGIN + MARGIN_PER_PIVOT * pivots));
        if (sampler == SamplerKind.IMPORTANCE
                && !problem.target().hasOneMode()
                && problem.target().terms().isEmpty()) {
            // The fitted proposal follows such a target less closely. A trial run, which is not judged, shows by how
            // much.
            double effective = sampler.plan(problem, TRIAL_DRAWS, ~seed, 1).effectiveDraws();
            count = (long) ((double) count * TRIAL_MARGIN * TRIAL_DRAWS / effective);
        }
        Draws draws = sampler.plan(problem, count, seed, 1);
        if (!withSummaries) {
            return battery.judge(exact, draws, problem.exact().logEvidence());
        }
        Supplier<Examination> joint = Examination.of(exact, draws);
        Supplier<SummaryCheck> summaries = SummaryCheck.of(problem.posterior().marginals(), exact, draws);
        var pass = draws.reduce(() -> new Accumulator.Both<>(joint.get(), summaries.get()));
        Judgement judgement = battery.conclude(pass.first(), problem.exact().logEvidence());
        return judgement.verdict() == Verdict.FAIL
                ? judgement
                : pass.second().failure(alpha / 2).orElse(judgement);
    }
}
