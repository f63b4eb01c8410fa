package dev.conjugate.sampling.proposal;

import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.math.Factors;
import dev.conjugate.sampling.support.Points;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Collects weighted pilot draws, and gives the frame of their mean and covariance. */
final class MomentFit implements BiConsumer<Points, double[]> {
    private final List<double[]> draws = new ArrayList<>();
    private final DoubleStream.Builder logWeights = DoubleStream.builder();

    @Override
    public void accept(Points points, double[] blockLogWeights) {
        for (int i = 0; i < points.size(); i++) {
            int point = i;
            if (blockLogWeights[i] > Double.NEGATIVE_INFINITY) {
                double[] coordinates = new double[points.support().dimension()];
                Arrays.setAll(coordinates, c -> points.coordinate(c)[point]);
                draws.add(coordinates);
                logWeights.add(blockLogWeights[i]);
            }
        }
    }

    /** Empty if the draws do not span the space. */
    Optional<Frame> frame(double[] centres) {
        return frame(centres, draws, truncatedWeights());
    }

    /** The frame of points whose weights sum to 1; it overwrites the points. */
    static Optional<Frame> frame(double[] centres, List<double[]> draws, double[] weights) {
        int d = centres.length;
        double[] mean = new double[d];
        for (int i = 0; i < weights.length; i++) {
            BlockMath.addMultiple(weights[i], draws.get(i), mean, d);
        }
        double[][] covariance = new double[d][d];
        for (int i = 0; i < weights.length; i++) {
            double[] deviation = draws.get(i);
            BlockMath.addMultiple(-1, mean, deviation, d);
            for (int c = 0; c < d; c++) {
                BlockMath.addMultiple(weights[i] * deviation[c], deviation, covariance[c], c + 1);
            }
        }
        double[][] axes = Factors.lowerRows(covariance);
        boolean spans = IntStream.range(0, d).allMatch(j -> axes[j][j] > 0 && Double.isFinite(axes[j][j]));
        return spans ? Optional.of(new Frame(centres, mean, axes)) : Optional.empty();
    }

    // Capping the largest weights keeps a few draws from collapsing the covariance.
    private double[] truncatedWeights() {
        double[] logs = logWeights.build().toArray();
        double[] sorted = logs.clone();
        Arrays.sort(sorted);
        double cap = sorted[Math.max(0, sorted.length - 1 - (int) Math.sqrt(sorted.length) / 2)];
        double[] weights =
                Arrays.stream(logs).map(log -> Math.exp(Math.min(0, log - cap))).toArray();
        BlockMath.affine(0, 1 / Arrays.stream(weights).sum(), weights, weights, weights.length);
        return weights;
    }
}
