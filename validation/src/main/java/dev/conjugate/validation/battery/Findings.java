package dev.conjugate.validation.battery;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Normal;
import dev.conjugate.core.distribution.StudentT;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.binning.Cells;
import dev.conjugate.validation.binning.Oddities;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Turns measurements into p-values, each divided by its share of the false-alarm level so that the least is the battery's. */
final class Findings {
    /** Past this bias, in sds, no check can be believed. */
    static final double MOST_BIAS = 0.1;

    private static final double REGIONS_SHARE = 0.15;
    private static final double FAR_OUT_SHARE = 0.05;
    private static final int REGIONS = 2 * Cells.COUNT - 3;
    private static final double NINETY_PERCENT = 1.2816;

    /** A score's mean, the standard error it is tested with, and its p-value. */
    record ScoreCheck(Score score, double mean, double error, double df, double p) {}

    /** The region of a pivot whose observed mass is least like its exact mass. */
    record RegionCheck(Observed.Region region, double observed, double exact, double p) {}

    /** The exact probability of a value further out than the most extreme draw of a pivot. */
    record FarCheck(int pivot, double tail, double p) {}

    final List<ScoreCheck> scores;
    final RegionCheck region;
    final FarCheck farOut;

    private final Observed measured;
    private final Draws.Kind kind;
    private final int pivots;
    // A floor under each variance, so that a bias that rounding could cause is never taken for a fault.
    private final double leastVariance;

    Findings(Observed measured, Draws draws, Oddities oddities, double bias) {
        this.measured = measured;
        kind = draws.kind();
        pivots = measured.masses().size();
        leastVariance = bias * bias;
        scores = scoreChecks();
        region = IntStream.range(0, pivots)
                .mapToObj(this::worstRegion)
                .min(Comparator.comparingDouble(RegionCheck::p))
                .orElseThrow();
        double perTail = 2 * (double) draws.count() / (FAR_OUT_SHARE * Score.shareOfPivot(pivots));
        farOut = IntStream.range(0, pivots)
                .mapToObj(k -> {
                    double tail = kind == Draws.Kind.WEIGHTED ? 1 : oddities.farthestTail(k);

                    return new FarCheck(k, tail, bias > MOST_BIAS ? 1 : perTail * tail);
                })
                .min(Comparator.comparingDouble(FarCheck::p))
                .orElseThrow();
    }

    double pValue() {
        return Math.min(1, Math.min(worstScore().p, Math.min(region.p, farOut.p)));
    }

    ScoreCheck worstScore() {
        return scores.stream()
                .min(Comparator.comparingDouble(ScoreCheck::p)
                        .thenComparingDouble(check -> -Math.abs(check.mean) / check.error))
                .orElseThrow();
    }

    /** The shift of any one pivot that is caught nine times in ten. */
    double resolution(double alpha) {
        return scores.stream()
                        .filter(check -> !check.score.isProduct() && check.score.order() == 1)
                        .mapToDouble(check -> detectable(check.score.share(pivots) * alpha, check.df) * check.error)
                        .max()
                        .orElseThrow()
                * (kind == Draws.Kind.CHAINS ? 1.1 : 1);
    }

    /** How many standard errors a shift must be for a two-sided test at that level to catch it nine times in ten. */
    static double detectable(double level, double df) {
        return student(df).inverseSurvivalProbability(level / 2) + NINETY_PERCENT;
    }

    private List<ScoreCheck> scoreChecks() {
        // Products of the same orders share a law, so only the two most extreme of each need the costly saddlepoint.
        Map<Integer, DoubleSummaryStatistics> extremes = measured.scores().stream()
                .filter(mean -> mean.score().isProduct())
                .collect(Collectors.groupingBy(Findings::law, Collectors.summarizingDouble(Observed.ScoreMean::mean)));
        List<ScoreCheck> checks = new ArrayList<>();
        for (Observed.ScoreMean mean : measured.scores()) {
            Score score = mean.score();
            // Each score's true variance is 1. A sample that shows less has missed part of the distribution, and its
            // estimated error is then too small, so the second term adds the shortfall back.
            double variance = kind == Draws.Kind.INDEPENDENT
                    ? mean.variance()
                    : mean.variance() + 2 * measured.leverage() * Math.max(0, 1 - mean.spread());
            double error = Math.sqrt(Math.max(variance, leastVariance));
            double p;
            if (kind == Draws.Kind.INDEPENDENT) {
                DoubleSummaryStatistics alike = score.isProduct() ? extremes.get(law(mean)) : null;
                boolean extreme = alike == null || mean.mean() == alike.getMin() || mean.mean() == alike.getMax();
                p = extreme ? ScoreTail.pValue(score, mean.mean(), 1 / (error * error)) : 1;
            } else {
                p = error > 0 ? 2 * student(mean.df()).survivalProbability(Math.abs(mean.mean()) / error) : 1;
            }
            checks.add(new ScoreCheck(score, mean.mean(), error, mean.df(), p / score.share(pivots)));
        }
        return checks;
    }

    private RegionCheck worstRegion(int pivot) {
        double[] masses = measured.masses().get(pivot);
        double leverage = Math.max(measured.leverage(), leastVariance);
        List<RegionCheck> checks = new ArrayList<>();
        for (int index = 0; index < REGIONS; index++) {
            int last = index < Cells.COUNT - 1 ? index : index - (Cells.COUNT - 2);
            var region = new Observed.Region(pivot, index < Cells.COUNT - 1 ? 0 : last, last);
            double observed = Math.min(1, region.sum(masses));
            double exact = region.first() == 0 ? Cells.massUpTo(last) : Cells.mass(last);
            double divergence = relativeEntropy(observed, exact) + relativeEntropy(1 - observed, 1 - exact);
            double surprise = divergence / leverage;
            if (surprise > 9 && observed > 0 && observed < 1 - 1e-12) {
                surprise = divergence
                        / Math.max(leverage, measured.regionLeverage().applyAsDouble(region));
            }
            double p = 2 * REGIONS * Math.exp(-surprise) / (REGIONS_SHARE * Score.shareOfPivot(pivots));
            checks.add(new RegionCheck(region, observed, exact, p));
        }
        return Collections.min(checks, Comparator.comparingDouble(RegionCheck::p));
    }

    private static int law(Observed.ScoreMean mean) {
        return mean.score().order() + mean.score().otherOrder();
    }

    private static double relativeEntropy(double observed, double exact) {
        return observed > 0 ? observed * Math.log(observed / exact) : 0;
    }

    private static Continuous student(double df) {
        return Double.isInfinite(df) ? Normal.of(0, 1) : StudentT.of(df, 0, 1);
    }
}
