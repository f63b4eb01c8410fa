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

    // With an unknown scale each pivot costs an incomplete Beta or Gamma function, and the proposal fits less closely.
    private static final double WITH_SCALE = 0.05;
    private static final double ADAPTED_MARGIN = 5;

    private PosteriorCheck() {}

    static Judgement run(Posed problem, Truth exact, SamplerKind sampler, double alpha, long seed) {
        int pivots = exact.pivots().size();

        boolean withSummaries = sampler == problem.exact().model().unweightedSampler();
        boolean hasScale = problem.exact().model().hasScalePrior();
        boolean isFine = exact.parameters().size() <= MOST_PARAMETERS_FOR_FINE;
        var battery = new Battery(withSummaries ? alpha / 2 : alpha, hasScale ? WITH_SCALE : isFine ? FINE : COARSE);
        double margin =
                hasScale && sampler == SamplerKind.IMPORTANCE ? ADAPTED_MARGIN : MARGIN + MARGIN_PER_PIVOT * pivots;
        long count = (long) ((double) battery.drawsNeeded(pivots) * margin);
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
