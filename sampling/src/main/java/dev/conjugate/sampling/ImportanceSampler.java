package dev.conjugate.sampling;

import dev.conjugate.sampling.draws.Chunks;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.proposal.GivenProposer;
import dev.conjugate.sampling.proposal.Proposal;
import dev.conjugate.sampling.proposal.ProposalFit;
import dev.conjugate.sampling.proposal.Proposer;
import java.util.function.Function;

/**
 * Importance sampling. By default it fits a heavy-tailed proposal from the density alone and uses every core; the number
 * of threads never changes a result.
 */
public final class ImportanceSampler implements Sampler {
    private final Function<Target, Proposer> proposer;
    private final int threads;

    public ImportanceSampler() {
        this(ProposalFit::fit, Chunks.allCores());
    }

    private ImportanceSampler(Function<Target, Proposer> proposer, int threads) {
        this.proposer = proposer;
        this.threads = threads;
    }

    public ImportanceSampler withThreads(int threads) {
        return new ImportanceSampler(proposer, Chunks.checkThreads(threads));
    }

    /** Proposes from your own distribution, which must cover the target. */
    public ImportanceSampler withProposal(Proposal proposal) {
        return new ImportanceSampler(target -> new GivenProposer(proposal, target.support()), threads);
    }

    /** Proposes from a close table of another proper density on the same support, such as the prior. */
    public ImportanceSampler withProposal(Target density) {
        return new ImportanceSampler(target -> ProposalFit.fitInPlaceOf(target, density), threads);
    }

    @Override
    public Draws sample(Target target, long count, long seed) {
        return plan(target, count, seed).computed();
    }

    @Override
    public Draws plan(Target target, long count, long seed) {
        var chunks = new Chunks(count, target.support().parameters(), seed, threads);
        return new Draws(new ImportanceRun(target, proposer.apply(target), chunks));
    }
}
