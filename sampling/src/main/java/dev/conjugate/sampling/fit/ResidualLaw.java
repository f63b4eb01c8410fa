package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.support.Points;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.numbers.gamma.Erfc;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A law for the residuals of a conditional. It follows their quantiles, so it can be skewed or have an edge or two modes.
 * A share of it is a wide Student t, which reaches what the residuals did not.
 */
final class ResidualLaw {
    // The probabilities of a Normal below -2.75, -2.25 and so on to 2.75.
    private static final double[] LEVELS = IntStream.range(0, 12)
            .mapToDouble(k -> Erfc.value((2.75 - 0.5 * k) / Math.sqrt(2)) / 2)
            .toArray();
    private static final double WIDE_SDS = 1.5;
    // The law ends this many times further out than the residuals did. Far beyond that, many densities overflow.
    private static final double REACH = 10;

    private final CellTable table;
    private final double median;
    private final double limit;

    ResidualLaw(double[] residuals, double wideShare) {
        double[] sorted = residuals.clone();
        Arrays.sort(sorted);
        median = sorted[sorted.length / 2];
        limit = REACH * Math.max(median - sorted[0], sorted[sorted.length - 1] - median);
        double sd = Columns.sd(residuals);
        if (!(sd > 1e-6 && sd < 1e6)) {
            throw new FitException("a coordinate has no spread that the earlier ones can describe");
        }
        DoubleUnaryOperator body = interpolated(sorted, 1e-3 * sd);
        double wide = WIDE_SDS * sd;
        DoubleUnaryOperator logDensity = x -> {
            // A Student t of three degrees of freedom.
            double stretch = 1 + x * x / (3 * wide * wide);
            double student = 2 / (Math.PI * Math.sqrt(3) * wide * stretch * stretch);
            return Math.log((1 - wideShare) * body.applyAsDouble(median + x) + wideShare * student);
        };
        table = new CellTable(profile(logDensity, -1), profile(logDensity, 1));
    }

    private static Profile profile(DoubleUnaryOperator logDensity, int side) {
        // The quantiles are too noisy to be worth tracing closely.
        return new Profile(
                distances -> Arrays.stream(distances)
                        .map(x -> logDensity.applyAsDouble(side * x))
                        .toArray(),
                0.005);
    }

    /** A density whose log is straight between the middles of the gaps between quantiles, with exponential tails. */
    private static DoubleUnaryOperator interpolated(double[] sorted, double leastGap) {
        int last = LEVELS.length - 1;
        double[] quantiles = new double[LEVELS.length];
        Arrays.setAll(
                quantiles,
                k -> Math.max(
                        sorted[(int) (LEVELS[k] * sorted.length)], k == 0 ? sorted[0] : quantiles[k - 1] + leastGap));
        double[] middles = new double[last];
        double[] heights = new double[last];
        Arrays.setAll(middles, k -> (quantiles[k] + quantiles[k + 1]) / 2);
        Arrays.setAll(heights, k -> (LEVELS[k + 1] - LEVELS[k]) / (quantiles[k + 1] - quantiles[k]));
        double tailMass = (LEVELS[0] + LEVELS[1]) / 2;
        return x -> {
            int next = 0;
            while (next < last && middles[next] < x) {
                next++;
            }
            if (next == 0 || next == last) {
                int end = Math.min(next, last - 1);
                return heights[end] * Math.exp(-Math.abs(x - middles[end]) * heights[end] / tailMass);
            }
            double way = (x - middles[next - 1]) / (middles[next] - middles[next - 1]);
            return heights[next - 1] * Math.pow(heights[next] / heights[next - 1], way);
        };
    }

    /** As {@link CellTable#fill}. A draw beyond the limit gets no weight. */
    void fill(UniformRandomProvider rng, Points points, int coordinate, double[] logWeights) {
        table.fill(rng, points, coordinate, logWeights);
        double[] draws = points.coordinate(coordinate);
        for (int i = 0, count = points.size(); i < count; i++) {
            if (Math.abs(draws[i]) > limit) {
                draws[i] = 0;
                logWeights[i] = Double.NEGATIVE_INFINITY;
            }
        }
        BlockMath.affine(median, 1, draws, draws, points.size());
    }

    double logDensity(double residual) {
        return Math.abs(residual - median) <= limit ? table.logDensity(residual - median) : Double.NEGATIVE_INFINITY;
    }
}
