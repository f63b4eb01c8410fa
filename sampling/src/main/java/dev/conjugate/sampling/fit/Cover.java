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
 */
public record Cover(Pilot pilot, List<WeightSurvey> surveys) {
    // Below this share of effective draws, another fit is worth trying.
    static final double GOOD_EFFECTIVE_SHARE = 0.25;
    private static final int CHAINS = 256;
    private static final int LAPS = 6;

    // A shorter run is judged as if it had this many draws, since its errors are rough under any proposal.
    private static final double FEWEST_DRAWS = 1000;

    // The bias allowed to rejection, in standard errors. It can be small, since a higher envelope only costs time.
    private static final double REJECTION_BIAS = 0.05;

    /** Surveys the weights. The target's chains start from the draws of the proposal's pilot, and of any {@code others}. */
    static Cover survey(Density target, Pilot pilot, List<Pilot> others) {
        UniformRandomProvider rng = Chunks.stream(0, -3);
        Proposer proposer = pilot.proposer();
        var ofProposal = new Walkers(target, proposer, Walkers.Law.PROPOSAL, rng);
        var byProposal = WeightSurvey.ofChains(ofProposal, pilot.sites(), pilot.logShare(), pilot.logMeanWeight());

        List<Site> starts = new ArrayList<>(resample(pilot.sites(), rng));
        others.forEach(other -> starts.addAll(resample(other.sitesIn(proposer.newPoints()), rng)));
        var walkers = new Walkers(target, proposer, Walkers.Law.TARGET, rng);
        List<Site> warmUp = walkers.walk(starts, Double.NEGATIVE_INFINITY, LAPS);
        List<Site> warm = warmUp.subList(warmUp.size() - starts.size(), warmUp.size());
        List<Site> visited = walkers.walk(warm, Double.NEGATIVE_INFINITY, LAPS);
        var byTarget = WeightSurvey.ofChains(walkers, visited, -Math.log(visited.size()), byProposal.logEvidence());
        return new Cover(pilot, List.of(byProposal, byTarget));
    }

    /** Also surveys the weights at the draws of other proposals, which show small modes that few chains start in. */
    Cover checkedAgainst(Density target, List<Pilot> others) {
        List<WeightSurvey> all = new ArrayList<>(surveys);
        for (Pilot other : others) {
            WeightSurvey.ofDraws(target, pilot, other).ifPresent(all::add);
        }
        return new Cover(pilot, all);
    }

    private static List<Site> resample(List<Site> sites, UniformRandomProvider rng) {
        double largest = sites.stream().mapToDouble(Site::logWeight).max().orElseThrow();
        double[] weights = sites.stream()
                .mapToDouble(site -> Math.exp(site.logWeight() - largest))
                .toArray();
        return new DiscreteProbabilityCollectionSampler<>(rng, sites, weights)
                .samples(CHAINS)
                .toList();
    }

    List<Site> gaps() {
        return surveys.stream().flatMap(WeightSurvey::gaps).toList();
    }

    public Proposer proposer() {
        return pilot.proposer();
    }

    /** The weighted draws that the survey started from; empty if the proposal needed no survey. */
    public Optional<Draws> pilotDraws() {
        return surveys.isEmpty() ? Optional.empty() : Optional.of(pilot.asDraws());
    }

    /** Up to 1 if importance sampling is safe and efficient enough with that many draws. Any risk outweighs any waste. */
    double importanceCost(long draws) {
        double risk = importanceRisk(draws);
        return risk <= 1 ? GOOD_EFFECTIVE_SHARE / pilot.effectiveShare() : pilot.count() + risk;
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
        double expected = proposer().ceiling();
        // Without a known bound on the weights, a margin avoids most restarts.
        return largest <= expected ? expected : largest + 0.02 + Math.min(0.2, (largest - pilot.logMeanWeight()) / 2);
    }

    /** The share of proposals that rejection accepts under that ceiling. */
    public double acceptance(double ceiling) {
        return Math.exp(pilot.logMeanWeight() - ceiling);
    }
}
