package dev.conjugate.sampling;

import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.fit.Cover;
import dev.conjugate.sampling.fit.Density;
import dev.conjugate.sampling.fit.ProposalFit;
import dev.conjugate.sampling.parallel.Chunks;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Importance sampling. By default it fits a heavy-tailed proposal from the density alone and uses every core; the number
 * of threads never changes a result.
 */
public final class ImportanceSampler implements Sampler {
    private final BiFunction<Density, Long, Cover> fit;
    private final boolean isProposalGiven;
    private final int threads;

    public ImportanceSampler() {
        this((target, count) -> ProposalFit.fit(target, ProposalFit.Aim.ofImportance(count)), false, Chunks.allCores());
    }

    private ImportanceSampler(BiFunction<Density, Long, Cover> fit, boolean isProposalGiven, int threads) {
        this.fit = fit;
        this.isProposalGiven = isProposalGiven;
        this.threads = threads;
    }

    public ImportanceSampler withThreads(int threads) {
        return new ImportanceSampler(fit, isProposalGiven, Chunks.checkThreads(threads));
    }

    /** Proposes from your own distribution. Sampling fails if it does not cover the target. */
    public ImportanceSampler withProposal(ProposalDistribution proposal) {
        return new ImportanceSampler(
                (target, count) -> ProposalFit.given(target, new GivenProposer(proposal, target.support())),
                true,
                threads);
    }

    /** Proposes from a close approximation of another proper density on the same support, such as the prior. */
    public ImportanceSampler withProposal(Target density) {
        return new ImportanceSampler(
                (target, count) -> ProposalFit.following(target, ProposalRun.densityOf(density)), true, threads);
    }

    @Override
    public Draws sample(Target target, long count, long seed) {
        return plan(target, count, seed).computed();
    }

    @Override
    public Draws plan(Target target, long count, long seed) {
        var chunks = new Chunks(count, target.support().parameters(), seed, threads);
        Function<Density, Cover> whole = density -> fit.apply(density, count);
        return new Draws(
                new ImportanceRun(target, isProposalGiven ? whole : TermsProposer.fitting(target, whole), chunks));
    }
}
