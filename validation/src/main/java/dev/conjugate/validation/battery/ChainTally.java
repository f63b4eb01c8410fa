package dev.conjugate.validation.battery;

import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.validation.binning.Cells;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The tally of Markov chains, whose errors come from the autocovariance of batch means. */
final class ChainTally implements DrawTally {
    private static final int BATCHES_PER_CHAIN = 100;
    // Limits on the batches of all chains together: too few make the variance unreliable, and more only cost memory.
    private static final int FEWEST_IN_ALL = 400;
    private static final int MOST_IN_ALL = 6400;
    private static final int FEWEST_PER_CHAIN = 8;

    private final int pivots;
    private final List<Chain> chains;
    private final Products products;
    private final double[] squareSums;

    ChainTally(int pivots, int parameters, long[] lengths) {
        this.pivots = pivots;
        int inAll = Math.max(FEWEST_IN_ALL, Math.min(MOST_IN_ALL, BATCHES_PER_CHAIN * lengths.length));
        int batches = Math.max(FEWEST_PER_CHAIN, inAll / lengths.length);
        chains = Arrays.stream(lengths)
                .mapToObj(length -> new Chain(length, batches, pivots, parameters))
                .toList();
        products = new Products(pivots);
        squareSums = new double[Products.count(pivots)];
    }

    @Override
    public void add(Block block, int[][] cells) {
        chains.get(block.chain()).add(block, cells, products, squareSums);
    }

    @Override
    public void merge(DrawTally later) {
        throw new UnsupportedOperationException("chains must be read in order, on one thread");
    }

    @Override
    public Observed measure(Draws draws) {
        double total = chains.stream()
                .mapToDouble(chain -> (double) chain.counts.length * chain.batchLength)
                .sum();
        List<double[]> masses =
                IntStream.range(0, pivots).mapToObj(k -> masses(k, total)).toList();
        List<Observed.ScoreMean> scores = new ArrayList<>();
        for (Score score : Score.singles(pivots)) {
            double[] table = Score.polynomial(score.order());
            double meanSquare = score.moment(masses.get(score.pivot()), 2);
            scores.add(scoreMean(score, meanSquare, batches(score.pivot(), c -> table[c])));
        }
        List<Score> pairs = Score.products(pivots);
        for (int s = 0; s < pairs.size(); s++) {
            int index = s;
            scores.add(scoreMean(
                    pairs.get(s),
                    squareSums[s] / total,
                    BatchMeans.of(chains, (chain, batch) -> chain.productSums[batch][index])));
        }
        double longestRun = (double)
                chains.stream().mapToLong(chain -> chain.longestRun).max().orElseThrow();
        double leverage = Math.max(
                longestRun / total,
                scores.stream().mapToDouble(ChainTally::leverage).max().orElseThrow());
        return new Observed(masses, scores, leverage, this::regionLeverage, effectiveDraws(scores), rHat());
    }

    private double[] masses(int pivot, double total) {
        double[] masses = new double[Cells.COUNT];
        chains.forEach(chain ->
                BlockMath.addMultiple(1 / total, chain.cellCounts(pivot, 0, chain.counts.length), masses, Cells.COUNT));
        return masses;
    }

    private BatchMeans batches(int pivot, IntToDoubleFunction ofCell) {
        double[] table = IntStream.range(0, Cells.COUNT).mapToDouble(ofCell).toArray();
        return BatchMeans.of(chains, (chain, batch) -> {
            int[] counts = chain.counts[batch][pivot];
            double sum = 0;
            for (int c = 0; c < Cells.COUNT; c++) {
                sum += counts[c] * table[c];
            }
            return sum;
        });
    }

    private double regionLeverage(Observed.Region region) {
        BatchMeans inside = batches(region.pivot(), c -> c >= region.first() && c <= region.last() ? 1 : 0);
        return inside.variance() / (inside.mean() * (1 - inside.mean()));
    }

    private static Observed.ScoreMean scoreMean(Score score, double meanSquare, BatchMeans batches) {
        double spread = meanSquare - batches.mean() * batches.mean();
        return new Observed.ScoreMean(
                score, batches.mean(), spread > 1e-10 ? spread : 0, batches.variance(), batches.df());
    }

    private static double leverage(Observed.ScoreMean score) {
        return score.spread() == 0 ? 0 : score.variance() / score.spread();
    }

    private static double effectiveDraws(List<Observed.ScoreMean> scores) {
        double largest = 0;
        for (Observed.ScoreMean mean : scores) {
            if (!mean.score().isProduct() && mean.score().order() <= 2) {
                if (mean.score().order() == 1 && mean.spread() == 0) {
                    return 0;
                }
                largest = Math.max(largest, leverage(mean));
            }
        }
        return largest > 0 ? 1 / largest : 0;
    }

    private double rHat() {
        return Score.singles(pivots).stream()
                .filter(score -> score.order() <= 2)
                .mapToDouble(this::rHat)
                .max()
                .orElseThrow();
    }

    private double rHat(Score score) {
        DoubleStream.Builder means = DoubleStream.builder();
        double within = 0;
        double draws = 0;
        for (Chain chain : chains) {
            int half = chain.counts.length / 2;
            double length = (double) half * chain.batchLength;
            for (int from : new int[] {0, chain.counts.length - half}) {
                double[] counts = chain.cellCounts(score.pivot(), from, from + half);
                double mean = score.moment(counts, 1) / length;
                means.add(mean);
                within += (score.moment(counts, 2) - length * mean * mean) / (length - 1);
                draws += length;
            }
        }
        double[] halves = means.build().toArray();
        double grand = Arrays.stream(halves).average().orElseThrow();
        double between = Arrays.stream(halves)
                        .map(mean -> (mean - grand) * (mean - grand))
                        .sum()
                / (halves.length - 1);
        double rHat = Math.sqrt(1 - halves.length / draws + between / (within / halves.length));
        return Double.isNaN(rHat) ? Double.POSITIVE_INFINITY : rHat;
    }
}
