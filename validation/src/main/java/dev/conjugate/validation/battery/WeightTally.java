package dev.conjugate.validation.battery;

import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.validation.binning.Cells;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;

/** The tally of independent draws, with or without weights. */
final class WeightTally implements DrawTally {
    private final double[][] weights;
    private final double[][] squaredWeights;
    private final Products products;
    private final double[] productSums;

    WeightTally(int pivots) {
        weights = new double[pivots][Cells.COUNT];
        squaredWeights = new double[pivots][Cells.COUNT];
        products = new Products(pivots);
        productSums = new double[Products.count(pivots) * Products.SUMS];
    }

    @Override
    public void add(Block block, int[][] cells) {
        int n = block.size();
        double[] w = block.weights();
        for (int k = 0; k < cells.length; k++) {
            int[] cell = cells[k];
            double[] sums = weights[k];
            double[] squares = squaredWeights[k];
            if (block.isWeighted()) {
                for (int i = 0; i < n; i++) {
                    sums[cell[i]] += w[i];
                    squares[cell[i]] += w[i] * w[i];
                }
            } else {
                for (int i = 0; i < n; i++) {
                    sums[cell[i]]++;
                }
            }
        }
        products.load(cells, n);
        products.addTo(productSums, w, 0, n);
    }

    @Override
    public void merge(DrawTally later) {
        var other = (WeightTally) later;
        for (int k = 0; k < weights.length; k++) {
            BlockMath.addMultiple(1, other.weights[k], weights[k], Cells.COUNT);
            BlockMath.addMultiple(1, other.squaredWeights[k], squaredWeights[k], Cells.COUNT);
        }
        BlockMath.addMultiple(1, other.productSums, productSums, productSums.length);
    }

    @Override
    public Observed measure(Draws draws) {
        boolean weighted = draws.kind() == Draws.Kind.WEIGHTED;
        double total = Arrays.stream(weights[0]).sum();
        double totalSquares = weighted ? Arrays.stream(squaredWeights[0]).sum() : total;
        BiFunction<Score, double[], Observed.ScoreMean> scoreMean = (score, sums) -> {
            double mean = sums[0] / total;
            double variance =
                    weighted ? (sums[3] - mean * (2 * sums[2] - mean * totalSquares)) / total / total : 1 / total;
            return new Observed.ScoreMean(
                    score, mean, sums[1] / total - mean * mean, Math.max(0, variance), Double.POSITIVE_INFINITY);
        };
        List<Observed.ScoreMean> scores = new ArrayList<>();
        for (Score score : Score.singles(weights.length)) {
            double[] w = weights[score.pivot()];
            double[] squares = squaredWeights[score.pivot()];
            scores.add(scoreMean.apply(score, new double[] {
                score.moment(w, 1), score.moment(w, 2), score.moment(squares, 1), score.moment(squares, 2)
            }));
        }
        int at = 0;
        for (Score score : Score.products(weights.length)) {
            scores.add(scoreMean.apply(score, Arrays.copyOfRange(productSums, at, at + Products.SUMS)));
            at += Products.SUMS;
        }
        List<double[]> masses = Arrays.stream(weights)
                .map(sums -> Arrays.stream(sums).map(sum -> sum / total).toArray())
                .toList();
        double leverage = (weighted ? draws.largestWeight() : 1) / total;
        return new Observed(masses, scores, leverage, region -> leverage, total * (total / totalSquares), 1);
    }
}
