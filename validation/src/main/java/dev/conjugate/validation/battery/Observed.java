package dev.conjugate.validation.battery;

import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.validation.binning.Binner;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** What a finished examination measured, in the same terms for every kind of draws. */
final class Observed {
    /** Draws with no valid error bar are taken to be worth this many independent ones, so only a gross fault fails them. */
    private static final double WORTH_OF_ONE_POPULATION = 25;

    /** Weights so uneven that they would give fewer are left to the gates. */
    private static final double FEWEST_DF_OF_WEIGHTS = 12;

    final Draws draws;
    final int pivots;

    /** The number of walkers, if a chain proves to be a flattened ensemble. */
    final OptionalInt walkers;

    /** The share of the draws that are copies of others, if that is more than chance. */
    final OptionalDouble copies;

    /** The number of independent runs, if only they give an error bar. One run gives none. */
    final OptionalInt runs;

    /** The scores of each pivot, in the order of {@link Score#singles}. */
    final List<Average> singles;

    /** The largest share of the sample that one independent draw stands for: 1/N, the largest weight, or the inverse of an effective sample size. */
    final double leverage;

    private final Examination pass;
    private final double total;
    private final double largestWeight;

    Observed(Examination pass) {
        this.pass = pass;
        draws = pass.draws;
        pivots = pass.grid.pivots().size();
        total = draws.totalWeight();
        largestWeight = draws.isWeighted() ? draws.largestWeight() : 1;
        walkers = pass.interleaving.map(Interleaving::walkers).orElse(OptionalInt.empty());
        copies =
                pass.recurrence.map(sample -> sample.share(walkers.isPresent())).orElse(OptionalDouble.empty());
        runs = walkers.isPresent() || copies.isPresent() || draws.kind() == Draws.Kind.RUNS
                ? OptionalInt.of(draws.chainLengths().length)
                : OptionalInt.empty();
        singles = pass.series
                .map(this::averages)
                .orElseGet(() -> Score.singles(pivots).stream()
                        .map(score -> ofIndependent(pass.cellWeights.sums(score)))
                        .toList());
        leverage = isOnePopulation() ? 1 / WORTH_OF_ONE_POPULATION : measuredLeverage();
    }

    private double measuredLeverage() {
        double heaviest = pass.stays.map(Stays::heaviest).orElse(largestWeight) / total;
        return isSeries() ? singles.stream().mapToDouble(Average::leverage).reduce(heaviest, Math::max) : heaviest;
    }

    boolean isSeries() {
        return pass.series.isPresent();
    }

    boolean isOnePopulation() {
        return runs.orElse(0) == 1;
    }

    /** A FAIL of chains needs the coarse test too, whose degrees of freedom therefore limit the power. */
    double mostDegreesOfFreedom() {
        return isSeries() ? Math.max(Series.COARSE_BATCHES, draws.chainLengths().length) - 1 : Double.POSITIVE_INFINITY;
    }

    Average single(int pivot, int order) {
        return singles.get(pivot * Score.ORDERS + order - 1);
    }

    double[] masses(int pivot) {
        return pass.cellWeights.masses(pivot);
    }

    /** The pooled scores and the most extreme products, with errors that are only guessed from those of the single scores. */
    Map<Score, Average> derivedScores() {
        Map<Score, Average> scores = new LinkedHashMap<>();
        for (Score pooled : Score.pooled(pivots)) {
            List<Average> parts = IntStream.range(0, pivots)
                    .mapToObj(k -> single(k, pooled.order()))
                    .toList();
            double variance = parts.stream()
                    .mapToDouble(part -> part.fine().value())
                    .average()
                    .orElseThrow();
            scores.put(pooled, guess(parts.stream().mapToDouble(Average::mean).sum() / Math.sqrt(pivots), variance));
        }
        double[] errors = IntStream.range(0, pivots)
                .mapToDouble(k -> Math.sqrt(single(k, 2).fine().value()))
                .toArray();
        for (Score product : pass.products.extremes(errors)) {
            double error = Math.min(errors[product.pivot()], errors[product.otherPivot()]);
            scores.put(product, guess(pass.products.sum(product) / total, error * error));
        }
        return scores;
    }

    /** Reads the draws again, to measure a few features with their own errors. */
    List<Average> measure(List<? extends Feature> features) {
        var binner = new Binner(pass.grid);
        if (isSeries()) {
            var stays = new Stays(draws);
            var series = new Series(draws, pivots, features);
            draws.forEach(block -> {
                int[][] cells = binner.bin(block);
                stays.follow(block, cells);
                series.add(block, cells);
            });
            return averages(series);
        }
        double[][] sums = new double[features.size()][4];
        double[] values = new double[Points.CAPACITY];
        draws.forEach(block -> {
            int[][] cells = binner.bin(block);
            for (int f = 0; f < sums.length; f++) {
                features.get(f).fill(cells, block.size(), values);
                for (int i = 0; i < block.size(); i++) {
                    double weighted = block.weights()[i] * values[i];
                    sums[f][0] += weighted;
                    sums[f][1] += weighted * values[i];
                    sums[f][2] += weighted * block.weights()[i];
                    sums[f][3] += weighted * weighted;
                }
            }
        });
        return Arrays.stream(sums).map(this::ofIndependent).toList();
    }

    /**
     * Kish's for independent draws, and otherwise that of the worst location or scale score. The worst of many noisy
     * estimates looks worse than it is, so it is credited with the noise of a typical pivot.
     */
    double effectiveDraws() {
        if (isOnePopulation()) {
            return Double.NaN;
        }
        if (!isSeries()) {
            return draws.effectiveDraws();
        }
        if (IntStream.range(0, pivots).anyMatch(k -> single(k, 1).spread() == 0)) {
            return 0;
        }
        List<Average> rising = IntStream.range(0, pivots)
                .mapToObj(k -> single(k, single(k, 1).leverage() >= single(k, 2).leverage() ? 1 : 2))
                .sorted(Comparator.comparingDouble(Average::leverage))
                .toList();
        Average typical = rising.get((pivots - 1) / 2);
        double noise =
                Math.min(0.5, 2 * Math.sqrt(Math.log(pivots) / typical.fine().df()));
        return 1 / Math.max(typical.leverage(), rising.get(pivots - 1).leverage() / (1 + noise));
    }

    /** The largest split R-hat of a location or scale score that chance cannot explain; otherwise 1. */
    double rHat() {
        return IntStream.range(0, 2 * pivots)
                .mapToDouble(index -> single(index / 2, 1 + index % 2).rHat())
                .max()
                .orElseThrow();
    }

    /** The pivot whose location mixes worst, if the chains have settled in different places along it. */
    Optional<String> stuckApart() {
        if (draws.kind() != Draws.Kind.CHAINS || runs.isPresent()) {
            return Optional.empty();
        }
        int worst = IntStream.range(0, pivots)
                .boxed()
                .max(Comparator.comparingDouble(k -> single(k, 1).leverage()))
                .orElseThrow();
        return pass.series
                .filter(series -> series.areStuckApart(worst * Score.ORDERS, single(worst, 1)))
                .map(series -> pass.grid.pivots().get(worst).name());
    }

    private List<Average> averages(Series series) {
        return series.averages(runs.isPresent()).stream().map(this::ifValid).toList();
    }

    /** From the sums of w g, w g^2, w^2 g and w^2 g^2, by the delta method. */
    private Average ofIndependent(double[] sums) {
        double mean = sums[0] / total;
        double spread = sums[1] / total - mean * mean;
        if (!draws.isWeighted()) {
            return ifValid(Average.of(mean, spread, Variance.known(1 / total)));
        }
        double squares = total * (total / draws.effectiveDraws());
        double variance = (sums[3] - mean * (2 * sums[2] - mean * squares)) / total / total;
        // The largest weights dominate this estimate, so it has only as many degrees of freedom as there are of them.
        return ifValid(Average.of(
                mean,
                spread,
                new Variance(
                        Math.max(0, variance),
                        Math.max(FEWEST_DF_OF_WEIGHTS, squares / (largestWeight * largestWeight)))));
    }

    private Average ifValid(Average average) {
        return isOnePopulation()
                ? Average.of(average.mean(), average.spread(), Variance.known(1 / WORTH_OF_ONE_POPULATION))
                : average;
    }

    private static Average guess(double mean, double variance) {
        return Average.of(mean, 1, Variance.known(variance));
    }
}
