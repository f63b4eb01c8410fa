package dev.conjugate.cli.draws;

import dev.conjugate.core.distribution.Interval;
import dev.conjugate.sampling.draws.Block;
import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.validation.binning.Edges;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The observed mass of one parameter in cells that are cut at its exact quantiles. */
public final class Histogram {

    private final Edges edges;
    private final double[] weights;

    Histogram(Edges edges) {
        this.edges = edges;
        weights = new double[edges.cells()];
    }

    public Edges edges() {
        return edges;
    }

    /** The share of the weight at or below the top of each cell. */
    public double[] cumulative() {
        double[] sums = weights.clone();
        for (int c = 1; c < weights.length; c++) {
            sums[c] += sums[c - 1];
        }
        double total = sums[weights.length - 1];
        return Arrays.stream(sums).map(sum -> sum / total).toArray();
    }

    /** The draws' equal-tailed interval; an end that falls in one of the two unbounded outer cells is NaN. */
    public Interval interval(double level) {
        return new Interval(quantile((1 - level) / 2), quantile((1 + level) / 2));
    }

    private double quantile(double p) {
        double[] cumulative = cumulative();
        int cell = IntStream.range(0, weights.length)
                .filter(c -> cumulative[c] >= p)
                .findFirst()
                .orElse(0);
        if (cell == 0 || cell == weights.length - 1) {
            return Double.NaN;
        }
        double fraction = (p - cumulative[cell - 1]) / (cumulative[cell] - cumulative[cell - 1]);
        return edges.top(cell - 1) + fraction * (edges.top(cell) - edges.top(cell - 1));
    }

    /** The share of the weight below x, interpolated within its cell; the two outer cells count for their inner end. */
    public double shareBelow(double x) {
        double[] cumulative = cumulative();
        int cell = edges.cellOf(x);
        if (cell == 0 || cell == weights.length - 1) {
            return cumulative[Math.max(0, cell - 1)];
        }
        double fraction = (x - edges.top(cell - 1)) / (edges.top(cell) - edges.top(cell - 1));
        return cumulative[cell - 1] + fraction * (cumulative[cell] - cumulative[cell - 1]);
    }

    void add(double[] values, Block block) {
        double[] w = block.weights();
        for (int i = 0, n = block.size(); i < n; i++) {
            weights[edges.cellOf(values[i])] += w.length == 0 ? 1 : w[i];
        }
    }

    void merge(Histogram other) {
        BlockMath.addMultiple(1, other.weights, weights, weights.length);
    }
}
