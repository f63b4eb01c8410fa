package dev.conjugate.sampling;

import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.draws.Estimate;
import dev.conjugate.sampling.fit.Cover;
import dev.conjugate.sampling.fit.Density;
import dev.conjugate.sampling.fit.FitException;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.source.GeneratedSource;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;

/** What importance and rejection sampling share: a checked proposal, and the errors of their estimates. */
abstract class ProposalRun extends GeneratedSource {
    /**
     * The error of the evidence is computed as if this many more proposals had been rejected or had no weight. Otherwise
     * a short run that met none would claim to be exact.
     */
    static final double UNSEEN_MISSES = 4;

    // Below 1, so that noise in the pilot seldom overrides an error that the run measured well.
    private static final double PILOT_CREDIT = 0.8;

    final Cover cover;
    final Target target;
    private final Optional<Draws> pilotDraws;

    /** Fits or checks a proposal with {@code fit}. */
    ProposalRun(Target target, Function<Density, Cover> fit, Chunks chunks) {
        super(chunks);
        this.target = target;
        // The fit works on one block at a time, so it can use several threads only within a block.
        Target shared = target instanceof PointwiseTarget lambda
                ? new PointwiseTarget(lambda.support(), lambda.function(), chunks.threads())
                : target;
        try {
            cover = fit.apply(densityOf(shared));
        } catch (FitException e) {
            throw new SamplingException(Objects.requireNonNull(e.getMessage()));
        }
        pilotDraws = cover.pilotDraws();
    }

    static Density densityOf(Target target) {
        return new Density(target.support(), target::addLogDensity, target.roundingError(), target.hasOneMode());
    }

    @Override
    public Optional<Support> support() {
        return Optional.of(target.support());
    }

    /** A short run that misses a small, remote part of the target understates its error, so the pilot sets a floor. */
    @Override
    public Estimate mean(Estimate fromDraws, int parameter) {
        double ofOneDraw = pilotDraws
                .map(pilot -> kind() == Draws.Kind.WEIGHTED
                        ? pilot.mean(parameter).standardError() * Math.sqrt((double) pilot.count())
                        : pilot.standardDeviation(parameter))
                .orElse(0.0);
        double least = PILOT_CREDIT * ofOneDraw / Math.sqrt((double) chunks.count());
        return least > fromDraws.standardError() ? new Estimate(fromDraws.value(), least) : fromDraws;
    }

    /** Proposes that many points, and fills in their log weights less {@code shift}. */
    void weigh(UniformRandomProvider rng, int count, double shift, Points points, double[] logWeights) {
        points.resize(count);
        cover.proposer().propose(rng, shift, points, logWeights);
        target.addLogDensity(points, logWeights);
    }

    /** The log evidence, with the target's rounding error added to its Monte Carlo {@code variance}. */
    Optional<Estimate> evidence(double logEvidence, double variance) {
        double rounding = densityOf(target).noise(logEvidence);
        return Optional.of(new Estimate(logEvidence, Math.sqrt(variance + rounding * rounding)));
    }
}
