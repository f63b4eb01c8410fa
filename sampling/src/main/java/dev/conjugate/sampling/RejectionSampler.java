package dev.conjugate.sampling;

import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.fit.Cover;
import dev.conjugate.sampling.fit.Density;
import dev.conjugate.sampling.fit.ProposalFit;
import dev.conjugate.sampling.parallel.Chunks;
import java.util.function.Function;

/**
 * Rejection sampling under an envelope that it fits from the density alone, surveys before the first draw and checks at
 * every proposal. If the density ever rises above the envelope, all draws so far are thrown away and it starts again with
 * a higher one. It uses every core by default; the number of threads never changes a result.
 */
public final class RejectionSampler implements Sampler {
    // Below this acceptance rate, another fit is worth trying.
    private static final double GOOD_ACCEPTANCE = 0.05;
    // A short run is content with less, since a fit costs more than this many proposals.
    private static final double FEW_PROPOSALS = 200_000;

    private final double minimumAcceptance;
    private final int threads;

    public RejectionSampler() {
        this(0.002, Chunks.allCores());
    }

    private RejectionSampler(double minimumAcceptance, int threads) {
        this.minimumAcceptance = minimumAcceptance;
        this.threads = threads;
    }

    public RejectionSampler withThreads(int threads) {
        return new RejectionSampler(minimumAcceptance, Chunks.checkThreads(threads));
    }

    /** The acceptance rate below which the sampler gives up; 0.002 by default. */
    public RejectionSampler withMinimumAcceptance(double rate) {
        if (!(rate > 0 && rate < 1)) {
            throw new IllegalArgumentException("the minimum acceptance must lie between 0 and 1, but was " + rate);
        }
        return new RejectionSampler(rate, threads);
    }

    @Override
    public Draws sample(Target target, long count, long seed) {
        return plan(target, count, seed).computed();
    }

    @Override
    public Draws plan(Target target, long count, long seed) {
        var chunks = new Chunks(count, target.support().parameters(), seed, threads);
        double wanted = Math.max(minimumAcceptance, Math.min(GOOD_ACCEPTANCE, (double) count / FEW_PROPOSALS));
        var aim = ProposalFit.Aim.ofRejection(
                count, wanted, rate -> RejectionRun.checkAcceptance(rate, minimumAcceptance, target));
        Function<Density, Cover> fit = density -> ProposalFit.fit(density, aim);
        return new Draws(new RejectionRun(target, TermsProposer.fitting(target, fit), chunks, minimumAcceptance));
    }
}
