package dev.conjugate.validation;

import dev.conjugate.core.Conjugate;
import dev.conjugate.sampling.Sampler;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.battery.Battery;
import dev.conjugate.validation.battery.Judgement;
import dev.conjugate.validation.battery.Verdict;
import dev.conjugate.validation.catalogue.Catalogue;
import dev.conjugate.validation.problem.Problem;
import dev.conjugate.validation.problem.Truth;
import dev.conjugate.validation.suite.CaseResult;
import dev.conjugate.validation.suite.Suite;
import dev.conjugate.validation.suite.SuiteResult;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.statistics.distribution.ContinuousDistribution;

/**
 * Assertions for the authors of samplers. They throw {@link AssertionError}, so they serve any test framework, unless
 * the verdict is PASS: draws too poor to judge do not pass a test. Right draws FAIL with the battery's {@code alpha},
 * 0.001 by default, so seed your sampler.
 */
public final class PosteriorAssertions {
    private PosteriorAssertions() {}

    /** Asserts that the draws, with parameters in the order of its marginals, come from the posterior. */
    public static Judgement assertAgrees(Conjugate<?> posterior, Draws draws) {
        return assertAgrees(posterior, draws, Battery.DEFAULT);
    }

    public static Judgement assertAgrees(Conjugate<?> posterior, Draws draws, Battery battery) {
        return passed(battery.judge(Truth.of(posterior), draws));
    }

    /** Asserts that draws of one parameter come from the distribution, ours or any of Commons Statistics. */
    public static Judgement assertAgrees(ContinuousDistribution distribution, Draws draws) {
        return assertAgrees(distribution, draws, Battery.DEFAULT);
    }

    public static Judgement assertAgrees(ContinuousDistribution distribution, Draws draws, Battery battery) {
        return passed(battery.judge(Truth.of("x", distribution), draws));
    }

    /**
     * Asserts that the draws, and their evidence if they estimate it, agree with quadrature of any density of one
     * parameter.
     */
    public static Judgement assertAgrees(Target target, Draws draws) {
        return assertAgrees(target, draws, Battery.DEFAULT);
    }

    public static Judgement assertAgrees(Target target, Draws draws, Battery battery) {
        return assertAgrees(Problem.byQuadrature("x", target), draws, battery);
    }

    /** Asserts that the draws, and their evidence if both sides have one, agree with the truth of any problem. */
    public static Judgement assertAgrees(Problem problem, Draws draws) {
        return assertAgrees(problem, draws, Battery.DEFAULT);
    }

    public static Judgement assertAgrees(Problem problem, Draws draws, Battery battery) {
        return passed(battery.judge(problem.truth(), draws, problem.logEvidence()));
    }

    /** Runs the sampler through every regime of every conjugate model, asking for that many draws of each. */
    public static SuiteResult assertPassesSuite(Sampler sampler, long draws) {
        return assertPassesSuite(
                sampler,
                draws,
                Suite.models().stream()
                        .filter(name -> !Catalogue.named(name).hasScalePrior())
                        .toList());
    }

    /** Runs the sampler, on this thread, through every regime of the named models. */
    public static SuiteResult assertPassesSuite(Sampler sampler, long draws, List<String> models) {
        return assertSolves(sampler, draws, Suite.problems(models));
    }

    /** Runs the sampler, on this thread, through these problems, which share one false-alarm level of 1e-4. */
    public static SuiteResult assertSolves(Sampler sampler, long draws, List<Problem> problems) {
        SuiteResult result = Suite.ofSampler(sampler, problems, draws, Battery.DEFAULT.tolerance())
                .run(Suite.DEFAULT_ALPHA, Suite.DEFAULT_SEED, 1, finished -> {});
        if (result.verdict() != Verdict.PASS) {
            throw new AssertionError(result.cases().stream()
                    .filter(outcome -> outcome.contribution() != Verdict.PASS)
                    .map(CaseResult::toString)
                    .collect(Collectors.joining("\n", result.verdict() + " in these cases:\n", "")));
        }
        return result;
    }

    private static Judgement passed(Judgement judgement) {
        if (judgement.verdict() != Verdict.PASS) {
            throw new AssertionError(judgement.toString());
        }
        return judgement;
    }
}
