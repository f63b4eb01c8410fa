package dev.conjugate.cli.bench;

import dev.conjugate.sampling.ImportanceSampler;
import dev.conjugate.sampling.RejectionSampler;
import dev.conjugate.sampling.SamplingException;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.bench.Entrant;
import dev.conjugate.validation.bench.Timed;
import dev.conjugate.validation.catalogue.SamplerKind;
import dev.conjugate.validation.named.ModelSource;
import dev.conjugate.validation.named.NamedProblem;
import dev.conjugate.validation.score.Cost;

/** One of our own samplers on one problem, on one thread. It is asked for the draws of all chains together. */
public record SamplerEntrant(SamplerKind kind, NamedProblem problem, LatestChecks checks) implements Entrant {
    @Override
    public Output run(Request request) {
        Timed<Draws> run = Timed.within(
                request.seconds(),
                () -> plan(request.chains() * request.draws(), request.seed()).computed());
        return battery ->
                new Judged(checks.judge(problem, run.value(), battery), Cost.ofTime(run.seconds(), Cost.Clock.JVM));
    }

    private Draws plan(long count, long seed) {
        Target target = problem.problem().target();
        return switch (kind) {
            case IMPORTANCE -> new ImportanceSampler().withThreads(1).plan(target, count, seed);
            case REJECTION -> new RejectionSampler().withThreads(1).plan(target, count, seed);
            case EXACT -> {
                if (problem.source() instanceof ModelSource model) {
                    yield kind.plan(model.pose(), count, seed, 1);
                }
                throw new SamplingException(
                        "exact draws come from a model's closed form, and this problem has no model");
            }
        };
    }
}
