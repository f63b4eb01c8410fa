package dev.conjugate.validation.suite;

import dev.conjugate.sampling.Sampler;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.parallel.OrderedTasks;
import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.catalogue.Model;
import dev.conjugate.validation.catalogue.Posed;
import dev.conjugate.validation.catalogue.Regime;
import dev.conjugate.validation.catalogue.SamplerKind;
import dev.conjugate.validation.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A list of cases that share one false-alarm budget evenly. Nothing is ever retried. */
public final class Suite {
    public static final double DEFAULT_ALPHA = 1e-4;
    public static final long DEFAULT_SEED = 1;

    private final List<Case> cases;

    private Suite(Stream<Case> cases) {
        this.cases = cases.toList();
    }

    /** The names of the built-in models. */
    public static List<String> models() {
        return Catalogue.names();
    }

    /** The built-in problems: each regime of the named models, but for mixtures, whose several modes are for the bench. */
    public static List<Problem> problems(List<String> models) {
        return models.stream()
                .flatMap(name -> Catalogue.named(name).regimes().stream())
                .filter(regime -> regime.prior().belief().components().isEmpty())
                .map(Regime::problem)
                .toList();
    }

    /** Your sampler on each problem. It is asked for {@code draws} draws, which must resolve {@code tolerance} sds. */
    public static Suite ofSampler(Sampler sampler, List<Problem> problems, long draws, double tolerance) {
        return new Suite(problems.stream()
                .map(problem ->
                        new Case(problem.name(), problem.variant(), "custom", problem.mustPass(), (alpha, seed) -> {
                            Draws sample = sampler.plan(problem.target(), draws, seed);
                            return new Case.Finding(new Battery(alpha, tolerance)
                                    .judge(problem.truth(), sample, problem.logEvidence()));
                        })));
    }

    /** The check of conjugate itself: each regime of the named models with our three samplers, their predictives, and their calibration. */
    public static Suite ofModels(List<String> models) {
        return new Suite(models.stream().map(Catalogue::named).flatMap(model -> cases(model).stream()));
    }

    static List<Case> cases(Model model) {
        List<Case> cases = new ArrayList<>();
        for (Regime regime : model.regimes()) {
            boolean mustPass = regime.reach() != Regime.Reach.EXTREME;
            for (SamplerKind sampler : SamplerKind.values()) {
                boolean mayRefuse = sampler == SamplerKind.REJECTION && model.hasScalePrior();
                cases.add(new Case(
                        model.name(), regime.name(), sampler.label(), mustPass && !mayRefuse, (alpha, seed) -> {
                            Posed posed = regime.pose();
                            return new Case.Finding(PosteriorCheck.run(posed, posed.truth(), sampler, alpha, seed));
                        }));
            }
            if (regime.reach() == Regime.Reach.EVERYDAY) {
                cases.add(new Case(model.name(), regime.name(), CaseResult.PREDICTIVE, true, (alpha, seed) -> {
                    Posed posed = regime.pose();
                    return new Case.Finding(
                            PredictiveCheck.run(posed, posed.exact().posterior()::predict, alpha, seed));
                }));
            }
        }
        // Calibration takes thousands of posteriors, which is too slow where each is a quadrature.
        if (!model.hasScalePrior()) {
            Case.Body calibration =
                    (alpha, seed) -> Calibration.run(model.ordinary().prior(), alpha, seed);
            cases.add(new Case(model.name(), "ranks of the truth", CaseResult.CALIBRATION, true, calibration));
        }
        return cases;
    }

    /** The number of cases. */
    public int size() {
        return cases.size();
    }

    /**
     * Runs the cases, several at a time. The result does not depend on the number of threads.
     *
     * @param progress told of each case, in order, as it is finished
     */
    public SuiteResult run(double alpha, long seed, int threads, Consumer<CaseResult> progress) {
        if (cases.isEmpty()) {
            throw new IllegalArgumentException("a suite needs at least one problem");
        }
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
