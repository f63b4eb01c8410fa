package dev.conjugate.sampling;

import dev.conjugate.sampling.draws.Accumulator;
import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.draws.Chunks;
import dev.conjugate.sampling.draws.DrawSource;
import dev.conjugate.sampling.draws.DrawSummary;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.draws.Estimate;
import dev.conjugate.sampling.proposal.Cover;
import dev.conjugate.sampling.proposal.Pilot;
import dev.conjugate.sampling.proposal.Proposer;
import dev.conjugate.sampling.support.Support;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What importance and rejection sampling share: chunks of proposals, made again from the seed at each pass. */
abstract class ProposalRun implements DrawSource {
    /** Errors allow for this many more proposals without weight than were seen, since a short run can miss them all. */
    static final double UNSEEN_BLANKS = 4;

    // Below 1, so that the noise of the trial seldom replaces an error that the run measured well.
    private static final double TRIAL_CREDIT = 0.8;

    final Target target;
    final Cover cover;
    final Proposer proposer;
    final Chunks chunks;

    ProposalRun(Target target, Cover cover, Chunks chunks) {
        this.target = target;
        this.cover = cover;
        this.proposer = cover.proposer();
        this.chunks = chunks;
    }

    /** Makes the generator of one thread. */
    abstract Chunks.Generator newGenerator();

    /** The error that a mean from one draw of this sampler has, judged by weighted trial draws. */
    abstract double errorOfOneDraw(Draws trial, int parameter);

    /** Readies a pass over the draws, and tells which family of random streams it uses. */
    int startPass() {
        return 0;
    }

    @Override
    public int parameters() {
        return target.support().parameters();
    }

    @Override
    public Optional<Support> support() {
        return Optional.of(target.support());
    }

    @Override
    public long[] chainLengths() {
        return new long[] {chunks.count()};
    }

    @Override
    public void forEach(Consumer<Block> consumer) {
        chunks.forEach(startPass(), newGenerator(), consumer);
    }

    @Override
    public <A extends Accumulator<A>> A reduce(Supplier<A> factory) {
        return chunks.reduce(startPass(), this::newGenerator, factory.get());
    }

    /** A run that happens to miss a light, remote part of a hard target also understates its error. A trial does not. */
    @Override
    public Estimate mean(DrawSummary summary, int parameter) {
        Estimate own = summary.mean(parameter);
        double ofOneDraw =
                cover.trial().map(trial -> errorOfOneDraw(trial, parameter)).orElse(0.0);
        double least = TRIAL_CREDIT * ofOneDraw / Math.sqrt((double) chunks.count());
        return least > own.standardError() ? new Estimate(own.value(), least) : own;
    }

    /** The log of a mean weight as the evidence; {@code variance} is that of its logarithm. */
    Optional<Estimate> evidence(double logMeanWeight, double variance) {
        double rounding = Pilot.roundingError(target, logMeanWeight);
        return Optional.of(new Estimate(logMeanWeight, Math.sqrt(variance + rounding * rounding)));
    }
}
