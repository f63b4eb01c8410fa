package dev.conjugate.validation.battery;

import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.binning.Oddities;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Turns measurements into checks. The errors of pooled scores, products and regions are too costly to estimate for all of
 * them, so they are first guessed. Those that then look suspicious are measured in a second pass, and count only by that.
 */
final class Findings {
    /** Past this bias, in sds, no check can be believed. */
    static final double MOST_BIAS = 0.1;

    private static final double REGIONS_SHARE = 0.15;
    private static final double FAR_OUT_SHARE = 0.05;
    private static final int MOST_REGIONS_MEASURED = 16;

    /** The single scores in the order of {@link Score#singles}, and then the others. */
    final List<Check<Score>> scores = new ArrayList<>();

    /** The regions whose observed mass is least like their exact mass. */
    final List<Check<Region>> regions = new ArrayList<>();

    /** The pivot with the most extreme draw. What it observes is the exact probability of a value further out. */
    final Check<Integer> farOut;

    private final Observed measured;
    private final int pivots;
    private final boolean hasExactLaw;
    // A floor under each variance, so that a bias that rounding could cause is never taken for a fault.
    private final double leastVariance;

    /** @param suspicious the p-value below which a guess is not good enough */
    Findings(Observed measured, Oddities oddities, double bias, double suspicious) {
        this.measured = measured;
        pivots = measured.pivots;
        hasExactLaw = measured.draws.kind() == Draws.Kind.INDEPENDENT;
        leastVariance = bias * bias;
        Score.singles(pivots).forEach(score -> scores.add(check(score, measured.single(score.pivot(), score.order()))));
        List<Feature> suspects = new ArrayList<>();
        measured.derivedScores().forEach((score, guess) -> {
            Check<Score> check = check(score, guess);
            if (hasExactLaw || check.p() > suspicious) {
                scores.add(check);
            } else {
                suspects.add(score);
            }
        });
        for (Check<Region> check : worstRegions(suspicious)) {
            if (measured.isSeries()
                    && check.p() <= suspicious
                    && check.observed() > 0
                    && check.observed() < 1 - 1e-12) {
                suspects.add(check.feature());
            } else {
                regions.add(check);
            }
        }
        List<Average> averages = suspects.isEmpty() ? List.of() : measured.measure(suspects);
        for (int s = 0; s < suspects.size(); s++) {
            if (suspects.get(s) instanceof Score score) {
                scores.add(check(score, averages.get(s)));
            } else {
                regions.add(check((Region) suspects.get(s), averages.get(s)));
            }
        }
        farOut = farOut(oddities, bias);
    }

    Stream<Check<?>> all() {
        return Stream.of(scores.stream(), regions.stream(), Stream.of(farOut)).flatMap(checks -> checks);
    }

    /** The change in the mean of any one pivot's score of this order that is caught nine times in ten. */
    double detectable(int order, double alpha) {
        double level = alpha * new Score(0, order, 0, 0).share(pivots);
        return IntStream.range(0, pivots)
                .mapToObj(k -> guarded(measured.single(k, order), 1).fine())
                .mapToDouble(fine -> new Variance(fine.value(), Math.min(fine.df(), measured.mostDegreesOfFreedom()))
                        .detectable(level))
                .max()
                .orElseThrow();
    }

    private Check<Score> check(Score score, Average raw) {
        // A bias may be common to all pivots, and then it adds up in a pooled score.
        double pooled = score.isPooled() ? pivots : 1;
        Average average = guarded(raw, pooled);
        double share = score.share(pivots);
        double mean = average.mean();
        double variance = average.fine().value();
        if (hasExactLaw) {
            double p = ScoreTail.pValue(score, mean / Math.sqrt(pooled), pooled / variance);
            return new Check<>(score, mean, Math.sqrt(variance), p / share, 0, 0);
        }
        double p = average.fine().pValue(mean);
        // The other two tests matter only where the first finds something.
        boolean isNotable = p < share;
        double pCoarse = isNotable ? average.coarse().pValue(mean) : 0;
        double pAcross =
                isNotable ? average.across().map(across -> across.pValue(mean)).orElse(1.0) : 0;
        return new Check<>(score, mean, Math.sqrt(variance), p / share, pCoarse / share, pAcross / share);
    }

    /**
     * Each score's true variance is 1. A sample that shows less has missed part of the distribution, and its estimated error
     * is then too small, so this adds the shortfall back.
     */
    private Average guarded(Average average, double biasFactor) {
        double unseen = hasExactLaw || measured.isOnePopulation()
                ? 0
                : 2 * measured.leverage * Math.max(0, 1 - average.spread());
        return average.map(
                variance -> variance.plus(unseen).atLeast(Math.max(Double.MIN_NORMAL, leastVariance * biasFactor)));
    }

    /** The worst region, and the next ones as long as they are suspicious. */
    private List<Check<Region>> worstRegions(double suspicious) {
        List<Check<Region>> checks = new ArrayList<>();
        double least = Double.POSITIVE_INFINITY;
        for (int pivot = 0; pivot < pivots; pivot++) {
            double[] masses = measured.masses(pivot);
            for (int index = 0; index < Region.PER_PIVOT; index++) {
                Region region = Region.of(pivot, index);
                double observed = region.observedMass(masses);
                double p = chernoff(region, observed, measured.leverage);
                if (p <= Math.max(least, suspicious)) {
                    least = Math.min(least, p);
                    checks.add(new Check<>(region, observed, p));
                }
            }
        }
        checks.sort(Comparator.comparingDouble(Check::p));
        int count =
                (int) checks.stream().filter(check -> check.p() <= suspicious).count();
        return checks.subList(0, Math.max(1, Math.min(MOST_REGIONS_MEASURED, count)));
    }

    private Check<Region> check(Region region, Average average) {
        double observed = average.mean();
        double variance = Math.max(average.fine().value(), average.coarse().value());
        double p = chernoff(region, observed, Math.max(measured.leverage, variance / (observed * (1 - observed))));
        double distance = observed - region.exactMass();
        // The bound takes the variance as known. Student's test allows for its being estimated.
        double pCoarse = average.coarse().pValue(distance) / regionShare();
        double pAcross = average.across().map(across -> across.pValue(distance)).orElse(1.0) / regionShare();
        return new Check<>(region, observed, Math.sqrt(variance), p, pCoarse, pAcross);
    }

    private double chernoff(Region region, double observed, double leverage) {
        double exact = region.exactMass();
        double divergence = relativeEntropy(observed, exact) + relativeEntropy(1 - observed, 1 - exact);
        return 2 * Math.exp(-divergence / Math.max(leverage, leastVariance)) / regionShare();
    }

    private double regionShare() {
        return REGIONS_SHARE * Score.shareOfPivot(pivots) / Region.PER_PIVOT;
    }

    /** A union bound, which holds under any dependence. It cannot be used on weighted draws, which come from another law. */
    private Check<Integer> farOut(Oddities oddities, double bias) {
        double perTail = 2 * (double) measured.draws.count() / (FAR_OUT_SHARE * Score.shareOfPivot(pivots));
        return IntStream.range(0, pivots)
                .mapToObj(k -> {
                    double tail = measured.draws.isWeighted() ? 1 : oddities.farthestTail(k);
                    return new Check<>(k, tail, bias > MOST_BIAS ? 1 : perTail * tail);
                })
                .min(Comparator.comparingDouble(Check::p))
                .orElseThrow();
    }

    private static double relativeEntropy(double observed, double exact) {
        return observed > 0 ? observed * Math.log(observed / exact) : 0;
    }
}
