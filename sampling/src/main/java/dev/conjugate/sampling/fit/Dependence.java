package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.support.Points;
import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/**
 * Tests whether a density is the product of its profiles along the axes of a frame, at scattered points near and far. If
 * so, the profiles show all of its mass. Another mode shows as a departure from the product, even far from its own mass.
 */
final class Dependence {
    // Each coordinate takes one of a few steps, so that the profiles cost about as much as the scattered points.
    private static final int MOST_STEPS = 64;
    private static final int FEWEST_STEPS = 8;
    private static final int MOST_SCALES = 96;
    private static final double NEAREST = 0.1;
    private static final double FARTHEST = 500;

    private Dependence() {}

    /** A point at which the density exceeds the product, if one is found. */
    static Optional<double[]> find(Probe probe, Frame frame) {
        int d = probe.dimension();
        UniformRandomProvider rng = Chunks.stream(0, -5);
        var gaussian = ZigguratSampler.NormalizedGaussian.of(rng);
        double peak = probe.at(frame.origin());
        double[][] u = new double[d][Points.CAPACITY];
        double[] product = new double[Points.CAPACITY];
        double[] steps = new double[Math.max(FEWEST_STEPS, Math.min(2 * Points.CAPACITY / d, MOST_STEPS))];
        Optional<double[]> worst = Optional.empty();
        double largest = 0;
        double farthest = FARTHEST;
        double spacing = Math.pow(FARTHEST / NEAREST, 1.0 / Math.min(4 * d * d, MOST_SCALES));
        for (double next = NEAREST; next < farthest; next *= spacing) {
            double scale = next;
            Arrays.fill(product, peak);
            for (int j = 0; j < d; j++) {
                Arrays.setAll(steps, k -> scale * gaussian.sample());
                double[] heights = probe.along(frame.origin(), frame.axes()[j], steps);
                for (int i = 0; i < product.length; i++) {
                    int k = rng.nextInt(steps.length);
                    u[j][i] = steps[k];
                    product[i] += heights[k] - peak;
                }
            }
            double[] heights = probe.evaluate(Points.CAPACITY, unused -> {
                for (int j = 0; j < d; j++) {
                    System.arraycopy(u[j], 0, probe.points().coordinate(j), 0, Points.CAPACITY);
                }
                frame.apply(probe.points());
            });
            for (int i = 0; i < product.length; i++) {
                double slack = Profile.TOLERANCE * (d + Math.abs(peak - heights[i])) + 2 * d * probe.noise(peak);
                if (heights[i] - product[i] - slack > largest) {
                    largest = heights[i] - product[i] - slack;
                    worst = Optional.of(probe.points().coordinatesAt(i));
                    // This may be only the fringe of a mode, from which a climb goes astray. Look a little further out.
                    farthest = Math.min(farthest, 2 * scale);
                }
            }
        }
        return worst;
    }
}
