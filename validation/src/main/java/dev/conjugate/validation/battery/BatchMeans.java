package dev.conjugate.validation.battery;

import dev.conjugate.sampling.math.BlockMath;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The mean of a quantity over chains, and the variance of that mean by Geyer's initial positive sequence on its batch
 * means. Deviations are from the mean of all chains, so chains that disagree raise the variance.
 */
record BatchMeans(double mean, double variance, double df) {
    /** The sum of the quantity over one batch. */
    @FunctionalInterface
    interface BatchSum {
        double of(Chain chain, int batch);
    }

    static BatchMeans of(List<Chain> chains, BatchSum sum) {
        double[][] series = chains.stream()
                .map(chain -> IntStream.range(0, chain.counts.length)
                        .mapToDouble(batch -> sum.of(chain, batch))
                        .toArray())
                .toArray(double[][]::new);
        double batches = Arrays.stream(series).mapToInt(sums -> sums.length).sum();
        double draws = chains.stream()
                .mapToDouble(chain -> (double) chain.counts.length * chain.batchLength)
                .sum();
        double mean = Arrays.stream(series).flatMapToDouble(Arrays::stream).sum() / draws;
        // A batch counts in proportion to its length, which differs only among chains of different lengths.
        for (int c = 0; c < series.length; c++) {
            double perDraw = batches / draws;
            BlockMath.affine(
                    -mean * chains.get(c).batchLength * perDraw, perDraw, series[c], series[c], series[c].length);
        }
        double atZero = lagProducts(series, 0) / batches;
        double total = 0;
        int pairs = 0;
        while (true) {
            double pair = (lagProducts(series, 2 * pairs) + lagProducts(series, 2 * pairs + 1)) / batches;
            if (!(pair > 0)) {
                break;
            }
            total += pair;
            pairs++;
        }
        return new BatchMeans(
                mean, Math.max(2 * total - atZero, atZero / 2) / batches, batches / Math.max(4 * pairs - 1, 1));
    }

    private static double lagProducts(double[][] series, int lag) {
        double sum = 0;
        for (double[] chain : series) {
            for (int i = lag; i < chain.length; i++) {
                sum += chain[i] * chain[i - lag];
            }
        }
        return sum;
    }
}
