package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.parallel.Chunks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.DiscreteProbabilityCollectionSampler;

/**
 * A proposal, and how well it covers the target's mass. The weights of a run cannot show that, since they say nothing about
 * places that it never visits. So two sets of Markov chains search those places. Chains that sample the target find mass
 * next to the proposal's, such as a corner. Chains that sample the proposal, confined to ever larger weights, find mass
 * beyond a region of low density, such as the wide base of a spike.
 *
 * @param surveys none if the proposal is known to follow the target
 * @param targetDraws the points that the target's chains visited
 */
public record Cover(Proposer proposer, Pilot pilot, List<WeightSurvey> surveys, List<Site> targetDraws) {
    private static final int CHAINS = 256;
    private static final int LAPS = 6;

    // A shorter run is judged as if it had this many draws, since its errors are rough under any proposal.
    private static final double FEWEST_DRAWS = 1000;

    // The bias allowed to rejection, in standard errors. It can be small, since a higher envelope only costs time.
    private static final double REJECTION_BIAS = 0.05;

    /** Surveys the weights. The target's chains start from the pilot's draws and from {@code known} draws of the target. */
    static Cover survey(Density target, Proposer proposer, List<Site> known) {
        UniformRandomProvider rng = Chunks.stream(0, -3);
        var pilot = new Pilot(target, proposer, Pilot.BLOCKS);
        var ofProposal = new Walkers(target, proposer, Walkers.Law.PROPOSAL, rng);
        var byProposal = WeightSurvey.ofChains(ofProposal, pilot.sites(), pilot.logShare(), pilot.logMeanWeight());

        List<Site> starts = new ArrayList<>(resample(pilot.sites(), rng));
        starts.addAll(known);
        var walkers = new Walkers(target, proposer, Walkers.Law.TARGET, rng);
        List<Site> warmUp = walkers.walk(starts, Double.NEGATIVE_INFINITY, LAPS);
        List<Site> warm = warmUp.subList(warmUp.size() - starts.size(), warmUp.size());
        List<Site> visited = walkers.walk(warm, Double.NEGATIVE_INFINITY, LAPS);
        var byTarget = WeightSurvey.ofChains(walkers, visited, -Math.log(visited.size()), byProposal.logEvidence());
        return new Cover(proposer, pilot, List.of(byProposal, byTarget), visited);
    }

    /** Also surveys the weights at the draws of another proposal, which show small modes that few chains start in. */
    static Cover survey(Density target, Proposer proposer, List<Site> otherDraws, double logShare) {
        UniformRandomProvider rng = Chunks.stream(0, -6);
        Cover cover = survey(target, proposer, resample(otherDraws, rng));
        var walkers = new Walkers(target, proposer, Walkers.Law.TARGET, rng);
        List<WeightSurvey> surveys = new ArrayList<>(cover.surveys);
        surveys.add(WeightSurvey.ofDraws(walkers, otherDraws, logShare));
        return new Cover(proposer, cover.pilot, surveys, cover.targetDraws);
    }

    private static List<Site> resample(List<Site> sites, UniformRandomProvider rng) {
        var weight = Site.weightsCapped(sites, 0);
        double[] weights = sites.stream().mapToDouble(weight).toArray();
        return new DiscreteProbabilityCollectionSampler<>(rng, sites, weights)
                .samples(CHAINS)
                .toList();
    }

    /** The weighted draws that the survey started from; empty if the proposal needed no survey. */
    public Optional<Draws> pilotDraws() {
        return surveys.isEmpty() ? Optional.empty() : Optional.of(pilot.asDraws());
    }

    List<Site> chainEnds() {
        return targetDraws.subList(targetDraws.size() - CHAINS, targetDraws.size());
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
        double expected = proposer.ceiling();
        // Without a known bound on the weights, a margin avoids most restarts.
        return largest <= expected ? expected : largest + 0.02 + Math.min(0.2, (largest - pilot.logMeanWeight()) / 2);
    }

    /** The share of proposals that rejection accepts under that ceiling. */
    public double acceptance(double ceiling) {
        return Math.exp(pilot.logMeanWeight() - ceiling);
    }
}
