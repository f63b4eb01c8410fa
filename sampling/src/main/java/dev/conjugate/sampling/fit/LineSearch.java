package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.math.BlockMath;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Climbs to the peak of a log density along a line, at any scale, and measures the peak's width. */
final class LineSearch {
    private static final int REACH = 8;
    private static final int MOST_ROUNDS = 600;
    private static final double[] OFFSETS =
            IntStream.rangeClosed(-REACH, REACH).asDoubleStream().toArray();

    private LineSearch() {}

    /**
     * Moves {@code position} to the peak and returns {@code direction} scaled to about one standard deviation.
     *
     * @param deepestValley how far the log density may fall on the way to a higher peak
     */
    static double[] climb(Probe probe, double[] position, double[] direction, double deepestValley) {
        // The longest step at which at least one side falls gently. It serves as the width of a peak next to a cliff.
        double gentleStep = 0;
        double step = 1;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            double[] heights = probe.along(position, scaled(direction, step), OFFSETS);
            int best = highest(heights, deepestValley);
            move(position, direction, OFFSETS[best] * step);
            double peak = heights[best];
            double noise = probe.noise(peak);
            double clearDrop = Math.max(0.5, 100 * noise);
            boolean atWindowEnd = best == 0 || best == 2 * REACH;
            if (atWindowEnd || peak - Math.min(heights[0], heights[2 * REACH]) < clearDrop) {
                step *= 4;
                if (Arrays.stream(direction).map(Math::abs).max().orElseThrow() * step > 1e300) {
                    throw new FitException("the density does not fall off in some direction: it is not integrable");
                }
                continue;
            }
            double below = peak - heights[best - 1];
            double above = peak - heights[best + 1];
            if (Math.min(below, above) < clearDrop) {
                gentleStep = Math.max(gentleStep, step);
            }
            if (Math.max(below, above) <= clearDrop) {
                // The parabola through the three points, unless the peak is flat.
                double curvature = below + above;
                boolean curved = curvature > 1.0 / (REACH * REACH * 4);
                move(position, direction, curved ? step * (below - above) / (2 * curvature) : 0);
                return scaled(direction, curved ? step / Math.sqrt(curvature) : step * REACH);
            }
            if (step < 1e-6 * gentleStep) {
                return scaled(direction, gentleStep);
            }
            step /= 4;
        }
        return direction;
    }

    /** The point {@code origin + distance * direction}. */
    static double[] moved(double[] origin, double[] direction, double distance) {
        double[] position = origin.clone();
        move(position, direction, distance);
        return position;
    }

    static void move(double[] position, double[] direction, double distance) {
        BlockMath.addMultiple(distance, direction, position, position.length);
    }

    private static int highest(double[] heights, double deepestValley) {
        int best = REACH;
        for (int side = -1; side <= 1; side += 2) {
            double top = heights[REACH];
            for (int i = REACH + side; i >= 0 && i < heights.length && !(heights[i] < top - deepestValley); i += side) {
                top = Math.max(top, heights[i]);
                best = heights[i] > heights[best] ? i : best;
            }
        }
        return best;
    }

    static double[] scaled(double[] direction, double factor) {
        return Columns.affine(0, factor, direction);
    }
}
