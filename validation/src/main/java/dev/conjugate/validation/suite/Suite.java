package dev.conjugate.validation.suite;

import dev.conjugate.sampling.Sampler;
import dev.conjugate.sampling.draws.Chunks;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.draws.OrderedTasks;
import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Problem;
import dev.conjugate.validation.catalogue.Regime;
import dev.conjugate.validation.catalogue.SamplerKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A list of cases that share one false-alarm budget evenly. Nothing is ever retried. */
public record Suite(List<Case> cases) {
    public static final double DEFAULT_ALPHA = 1e-4;
    public static final long DEFAULT_SEED = 1;

    /** Every regime of the models with the three samplers, their predictives, and their calibration. */
    public static Suite of(List<Model> models) {
        List<Case> cases = new ArrayList<>();
        for (Model model : models) {
            List<Regime> regimes = model.regimes();
            for (Regime regime : regimes) {
                boolean mustPass = regime.reach() != Regime.Reach.EXTREME;
                for (SamplerKind sampler : SamplerKind.values()) {
                    cases.add(new Case(model.name(), regime.name(), sampler.label(), mustPass, (alpha, seed) -> {
                        Problem problem = regime.problem();
                        return new Case.Finding(PosteriorCheck.ofBuiltIn(problem, sampler, alpha, seed));
                    }));
                }
                if (regime.reach() == Regime.Reach.EVERYDAY) {
                    cases.add(new Case(
                            model.name(),
                            regime.name(),
                            CaseResult.PREDICTIVE,
                            true,
                            (alpha, seed) -> new Case.Finding(PredictiveCheck.run(regime.problem(), alpha, seed))));
                }
            }
            cases.add(new Case(
                    model.name(),
                    "ranks of the truth",
                    CaseResult.CALIBRATION,
                    true,
                    (alpha, seed) -> Calibration.run(model.ordinary().prior(), alpha, seed)));
        }
        return new Suite(cases);
    }

    /** Every regime of the models with your own sampler, which is asked for {@code draws} draws of each. */
    public static Suite ofSampler(Sampler sampler, List<Model> models, long draws, double tolerance) {
        List<Case> cases = new ArrayList<>();
        for (Model model : models) {
            for (Regime regime : model.regimes()) {
                cases.add(new Case(
                        model.name(),
                        regime.name(),
                        "custom",
                        regime.reach() != Regime.Reach.EXTREME,
                        (alpha, seed) -> {
                            Problem problem = regime.problem();
                            Draws sample = sampler.plan(problem.target(), draws, seed);
                            return new Case.Finding(new Battery(alpha, tolerance)
                                    .judge(problem.posterior().reference(), sample, problem.logEvidence()));
                        }));
            }
        }
        return new Suite(cases);
    }

    /**
     * Runs the cases, several at a time. The result does not depend on the number of threads.
     *
     * @param progress told of each case, in order, as it is finished
     */
    public SuiteResult run(double alpha, long seed, int threads, Consumer<CaseResult> progress) {
        double share = new Battery(alpha, 1).split(cases.size()).alpha();
        List<CaseResult> results = new ArrayList<>();
        OrderedTasks.<CaseResult>run(
                cases.size(),
                Chunks.checkThreads(threads),
                () -> index -> cases.get((int) index).run(share, seed),
                progress.andThen(results::add));
        return new SuiteResult(alpha, seed, results);
    }
}
