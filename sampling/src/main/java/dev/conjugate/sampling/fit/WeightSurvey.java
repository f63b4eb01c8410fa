package dev.conjugate.sampling.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * How the target's mass is spread over the importance weights, including weights far larger than a run would meet. It is
 * measured by subset simulation (Au and Beck, 2001). Chains start from the heaviest points of a sample and may not fall
 * below their weight. That gives a sample of a known, smaller share of the distribution, and the step is repeated.
 */
final class WeightSurvey {
    private static final int CHAINS = 128;
    private static final int LAPS = 5;
    private static final int MOST_LEVELS = 40;
    private static final double LOG_NEGLIGIBLE_MASS = Math.log(1e-6);
    // Chains whose log weights differ by less than this have reached the top.
    private static final double PLATEAU = 0.01;
    // The bias allowed, in standard errors, from missing the heaviest weights. If a run expects k of them it misses all
    // with probability exp(-k), so the allowance grows with k. A five-error miss then has a chance below 1 in 20,000.
    private static final double BIAS_OF_UNSEEN = 0.75;
    private static final double BIAS_PER_EXPECTED = 0.35;
    private static final int MOST_EXPECTED = 10;
    // A cap on distances from the mean, in mean absolute deviations. A target without a mean needs one to pass.
    private static final double FARTHEST = 20;
    // The cap is higher for weighted draws, which measure the mass of a remote mode better than chains do.
    private static final double FARTHEST_WEIGHED = 500;
    // A floor on the variance of one draw. The tables' tails alone make the weights vary this much.
    private static final double LEAST_VARIANCE = 1e-3;

    /** A site, and the log of the share of the target's mass that it stands for. */
    private record Share(Site site, double logMass) {}

    // From the lightest weight to the heaviest.
    private final List<Share> shares;
    private final double logEvidence;

    private final double[] masses;
    private final double[] weights;
    // For the evidence and then each mean, how far a unit of mass at each point moves the estimate.
    private final List<double[]> influences = new ArrayList<>();

    private WeightSurvey(Stream<Share> found, double roughLogEvidence, double farthest) {
        shares = found.sorted(Comparator.comparingDouble(share -> share.site.logWeight()))
                .toList();

        double largest = shares.stream().mapToDouble(Share::logMass).max().orElseThrow();
        double[] relative = shares.stream()
                .mapToDouble(share -> Math.exp(share.logMass - largest))
                .toArray();
        double total = Arrays.stream(relative).sum();
        logEvidence = roughLogEvidence + largest + Math.log(total);
        masses = Arrays.stream(relative).map(mass -> mass / total).toArray();
        weights = shares.stream()
                .mapToDouble(share -> Math.exp(share.site.logWeight() - logEvidence))
                .toArray();
        influences.add(Arrays.stream(weights).map(w -> 1).toArray());
        for (int c = 0; c < shares.get(0).site.position().length; c++) {
            influences.add(deviations(c, farthest));
        }
    }

    /** From the weighted draws of another proposal, each of which stands for exp({@code logShare}) of that proposal. */
    static WeightSurvey ofDraws(Walkers walkers, List<Site> draws, double logShare) {
        Stream<Share> shares =
                draws.stream().map(site -> new Share(walkers.reweighed(site), site.logWeight() + logShare));
        return new WeightSurvey(shares, 0, FARTHEST_WEIGHED);
    }

    /**
     * By subset simulation.
     *
     * @param first draws from the law that the walkers sample, each of which stands for exp({@code firstLogShare}) of it
     * @param logEvidence a rough value, which the survey improves if that law is the proposal
     */
    static WeightSurvey ofChains(Walkers walkers, List<Site> first, double firstLogShare, double logEvidence) {
        List<Site> population = new ArrayList<>(first);
        List<Share> shares = new ArrayList<>();
        double logShare = firstLogShare;
        for (int level = 0; ; level++) {
            population.sort(Comparator.comparingDouble(Site::logWeight));
            int size = population.size();
            boolean weighted = walkers.law == Walkers.Law.PROPOSAL;
            List<Share> found = new ArrayList<>();
            for (Site site : population) {
                found.add(new Share(site, logShare + (weighted ? site.logWeight() - logEvidence : 0)));
            }
            double range =
                    population.get(size - 1).logWeight() - population.get(0).logWeight();
            boolean last = level == MOST_LEVELS
                    || (level > 1 && range < PLATEAU)
                    || found.get(size - 1).logMass + Math.log(CHAINS) < LOG_NEGLIGIBLE_MASS;
            int settled = last ? size : Math.max(0, size - CHAINS);
            shares.addAll(found.subList(0, settled));
            if (last) {
                return new WeightSurvey(shares.stream(), logEvidence, FARTHEST);
            }
            List<Site> heaviest = population.subList(settled, size);
            population = walkers.walk(heaviest, heaviest.get(0).logWeight(), LAPS);
            logShare -= Math.log(LAPS);
        }
    }

    private double[] deviations(int coordinate, double farthest) {
        double[] x = shares.stream()
                .mapToDouble(share -> share.site.position()[coordinate])
                .toArray();
        double mean = weightedSum(x, 0, x.length);
        double spread =
                weightedSum(Arrays.stream(x).map(at -> Math.abs(at - mean)).toArray(), 0, x.length);
        return Arrays.stream(x)
                .map(at -> spread > 0 ? Math.max(-farthest, Math.min((at - mean) / spread, farthest)) : 0)
                .toArray();
    }

    private double weightedSum(double[] x, int from, int to) {
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += masses[i] * x[i];
        }
        return sum;
    }

    double logEvidence() {
        return logEvidence;
    }

    /**
     * The largest bias of the evidence or a mean, as a multiple of what is tolerated, if an importance sampler of that
     * many draws met none of the weights that are too rare to count on.
     */
    double importanceRisk(double draws) {
        double worst = 0;
        int seen = masses.length;
        double expected = 0;
        for (int k = 1; k <= MOST_EXPECTED; k++) {
            while (seen > 0 && expected < k) {
                seen--;
                expected += draws * masses[seen] / weights[seen];
            }
            double tolerated = (BIAS_OF_UNSEEN + BIAS_PER_EXPECTED * (k - 1)) / Math.sqrt(draws);
            for (double[] influence : influences) {
                worst = Math.max(worst, biasInSds(influence, seen) / tolerated);
            }
        }
        return worst;
    }

    /** The bias of a run that meets only the {@code seen} lightest shares, in units of the sd that it would measure. */
    private double biasInSds(double[] influence, int seen) {
        double mean = weightedSum(influence, 0, seen);
        double square = 0;
        for (int i = 0; i < seen; i++) {
            square += masses[i] * weights[i] * influence[i] * influence[i];
        }
        double bias = weightedSum(influence, seen, masses.length);
        return Math.abs(bias) / Math.sqrt(Math.max(square - mean * mean, LEAST_VARIANCE));
    }

    /** The lowest log weight above which there is too little mass to move the evidence or any mean by that many sds. */
    double ceiling(double tolerance) {
        double moved = 0;
        int i = masses.length;
        while (i > 0 && moved <= tolerance) {
            i--;
            double strongest = 0;
            for (double[] influence : influences) {
                strongest = Math.max(strongest, Math.abs(influence[i]));
            }
            moved += masses[i] * strongest;
        }
        return shares.get(i).site.logWeight();
    }
}
