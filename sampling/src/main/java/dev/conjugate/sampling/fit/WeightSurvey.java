package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.parallel.Chunks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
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
    // One draw of a poor proposal can overstate the mass around it by any factor. So the mass of each draw is capped at
    // the least of this many heaviest.
    private static final int FEWEST_WITNESSES = 8;
    private static final double GAP_WEIGHT = 10;
    private static final double GAP_MASS = 2e-5;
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

    /** From a proposal's own pilot and, for weights above all of those, the pilot of another. Empty if that has none. */
    static Optional<WeightSurvey> ofDraws(Density target, Pilot own, Pilot other) {
        List<Site> draws = other.sitesIn(own.proposer().newPoints());
        List<Site> reweighed =
                new Walkers(target, own.proposer(), Walkers.Law.TARGET, Chunks.stream(0, 0)).reweighed(draws);
        List<Share> beyond = IntStream.range(0, draws.size())
                .filter(i -> reweighed.get(i).logWeight() > own.largestLogWeight())
                .mapToObj(i -> new Share(reweighed.get(i), draws.get(i).logWeight() + other.logShare()))
                .toList();
        if (beyond.size() < FEWEST_WITNESSES) {
            return Optional.empty();
        }
        double most = beyond.stream().mapToDouble(Share::logMass).sorted().toArray()[beyond.size() - FEWEST_WITNESSES];
        Stream<Share> capped = beyond.stream().map(share -> new Share(share.site, Math.min(share.logMass, most)));
        Stream<Share> within = own.sites().stream().map(site -> new Share(site, site.logWeight() + own.logShare()));
        return Optional.of(new WeightSurvey(Stream.concat(within, capped), 0, FARTHEST_WEIGHED));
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
        double[] x = new double[masses.length];
        Arrays.setAll(x, i -> shares.get(i).site.position()[coordinate]);
        double[] deviations = Columns.affine(-Columns.dot(masses, x), 1, x);
        Arrays.setAll(x, i -> Math.abs(deviations[i]));
        double spread = Columns.dot(masses, x);
        Arrays.setAll(x, i -> spread > 0 ? Math.max(-farthest, Math.min(deviations[i] / spread, farthest)) : 0);
        return x;
    }

    /** The places where the proposal falls far short, and which hold mass enough to matter. */
    Stream<Site> gaps() {
        double[] beyond = new double[masses.length + 1];
        for (int i = masses.length - 1; i >= 0; i--) {
            beyond[i] = beyond[i + 1] + masses[i];
        }
        return IntStream.range(0, masses.length)
                .filter(i -> weights[i] > GAP_WEIGHT && beyond[i] > GAP_MASS)
                .mapToObj(i -> shares.get(i).site);
    }

    double logEvidence() {
        return logEvidence;
    }

    /**
     * The largest bias of the evidence or a mean, as a multiple of what is tolerated, if an importance sampler of that
     * many draws met none of the weights that are too rare to count on.
     */
    double importanceRisk(double draws) {
        // For each k, how many shares are lighter than those that the run expects to meet k times.
        int[] seen = new int[MOST_EXPECTED + 1];
        int lighter = masses.length;
        double expected = 0;
        for (int k = 1; k <= MOST_EXPECTED; k++) {
            // A share that the run is sure to meet is never counted as missed, however coarse the survey is there.
            while (lighter > 0 && expected < k && draws * masses[lighter - 1] / weights[lighter - 1] < MOST_EXPECTED) {
                lighter--;
                expected += draws * masses[lighter] / weights[lighter];
            }
            seen[k] = lighter;
        }
        double worst = 0;
        for (double[] influence : influences) {
            double total = Columns.dot(masses, influence);
            double mean = 0;
            double square = 0;
            for (int k = MOST_EXPECTED, i = 0; k >= 1; k--) {
                for (; i < seen[k]; i++) {
                    mean += masses[i] * influence[i];
                    square += masses[i] * weights[i] * influence[i] * influence[i];
                }
                // In units of the sd that the run would measure.
                double bias = Math.abs(total - mean) / Math.sqrt(Math.max(square - mean * mean, LEAST_VARIANCE));
                worst = Math.max(worst, bias * Math.sqrt(draws) / (BIAS_OF_UNSEEN + BIAS_PER_EXPECTED * (k - 1)));
            }
        }
        return worst;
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
