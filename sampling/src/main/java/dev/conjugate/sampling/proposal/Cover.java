package dev.conjugate.sampling.proposal;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.draws.Chunks;
import dev.conjugate.sampling.draws.Draws;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A proposal, and how well it covers a target. A run's own weights cannot tell, since they say nothing of where it never
 * goes. So two surveys look there, with an effort that does not depend on the run. Chains that follow the target walk
 * into mass beside the proposal's, such as a corner. Chains that follow the proposal are driven up the weights, and
 * reach mass beyond a thin region, such as the wide base of a spike.
 */
public final class Cover {
    private static final int PILOT_BLOCKS = 8;
    private static final int CHAINS = 256;
    private static final int LAPS = 6;
    // Fewer draws are judged as this many: their errors are rough under any proposal.
    private static final double FEWEST_DRAWS = 1000;
    // In standard errors. It can be small, since a higher envelope only costs time.
    private static final double REJECTION_BIAS = 0.05;

    private final Proposer proposer;
    private final Pilot pilot;
    private final List<WeightSurvey> surveys;
    private final List<Site> targetDraws;
    private final Optional<Draws> trial;

    private Cover(
            Proposer proposer, Pilot pilot, List<WeightSurvey> surveys, List<Site> targetDraws, Optional<Draws> trial) {
        this.proposer = proposer;
        this.pilot = pilot;
        this.surveys = surveys;
        this.targetDraws = targetDraws;
        this.trial = trial;
    }

    /** For tables that are known to follow the target. */
    static Cover evident(Proposer proposer, Pilot pilot) {
        return new Cover(proposer, pilot, List.of(), List.of(), Optional.empty());
    }

    /** Surveys the weights. Some chains start from draws of the target that are already known. */
    static Cover survey(Target target, Proposer proposer, List<Site> known) {
        UniformRandomProvider rng = Chunks.stream(0, -3);
        var draws = new PilotDraws(proposer.newPoints());
        Pilot pilot = Pilot.run(target, proposer, PILOT_BLOCKS, draws);
        var byProposal = new WeightSurvey(
                new Walkers(target, proposer, Walkers.Law.PROPOSAL, rng),
                draws.sites(),
                -Math.log(draws.count()),
                pilot.logMeanWeight());

        List<Site> starts = new ArrayList<>(draws.resample(CHAINS, rng));
        starts.addAll(known);
        var walkers = new Walkers(target, proposer, Walkers.Law.TARGET, rng);
        List<Site> warmUp = walkers.walk(starts, Double.NEGATIVE_INFINITY, LAPS);
        List<Site> warm = warmUp.subList(warmUp.size() - starts.size(), warmUp.size());
        List<Site> visited = walkers.walk(warm, Double.NEGATIVE_INFINITY, LAPS);
        var byTarget = new WeightSurvey(walkers, visited, -Math.log(visited.size()), byProposal.logEvidence());
        return new Cover(proposer, pilot, List.of(byProposal, byTarget), visited, Optional.of(draws.asDraws()));
    }

    /** Surveys the weights, and also those at the draws of a scout, which show light modes that few chains start in. */
    static Cover scouted(Target target, Proposer proposer, PilotDraws scouted) {
        UniformRandomProvider rng = Chunks.stream(0, -6);
        Cover cover = survey(target, proposer, scouted.resample(CHAINS, rng));
        var walkers = new Walkers(target, proposer, Walkers.Law.TARGET, rng);
        List<WeightSurvey> surveys = new ArrayList<>(cover.surveys);
        surveys.add(new WeightSurvey(scouted.sites().stream()
                .map(site ->
                        new WeightSurvey.Share(walkers.reweighed(site), site.logWeight() - Math.log(scouted.count())))
                .toList()));
        return new Cover(proposer, cover.pilot, surveys, cover.targetDraws, cover.trial);
    }

    public Proposer proposer() {
        return proposer;
    }

    /** The weighted draws that the survey started from; empty if the proposal needed none. */
    public Optional<Draws> trial() {
        return trial;
    }

    public Pilot pilot() {
        return pilot;
    }

    List<Site> chainEnds() {
        return targetDraws.subList(targetDraws.size() - CHAINS, targetDraws.size());
    }

    /** The frame of the mean and covariance that the chains found for the target, if they span the space. */
    Optional<Frame> targetFrame(double[] centres) {
        return Frame.ofMoments(centres, targetDraws, site -> 1);
    }

    /** The bias that importance sampling risks with that many draws, as a multiple of what is tolerated. */
    public double importanceRisk(long draws) {
        return surveys.stream()
                .mapToDouble(survey -> survey.importanceRisk(Math.max(FEWEST_DRAWS, (double) draws)))
                .max()
                .orElse(0);
    }

    /** The log weight at which to put the envelope for that many draws of rejection sampling. */
    public double ceiling(long draws) {
        double tolerance = REJECTION_BIAS / Math.sqrt(Math.max(FEWEST_DRAWS, (double) draws));
        double largest = pilot.largestLogWeight();
        for (WeightSurvey survey : surveys) {
            largest = Math.max(largest, survey.ceiling(tolerance));
        }
        double expected = proposer.expectedCeiling().orElse(Double.NEGATIVE_INFINITY);
        // Where the fit promises no bound, a margin spares most restarts.
        return largest <= expected ? expected : largest + 0.02 + Math.min(0.2, (largest - pilot.logMeanWeight()) / 2);
    }

    /** The share of proposals that rejection accepts under that ceiling. */
    public double acceptance(double ceiling) {
        return Math.exp(pilot.logMeanWeight() - ceiling);
    }
}
