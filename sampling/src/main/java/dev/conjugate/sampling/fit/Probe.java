package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.support.Points;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Evaluates a target's log density on the unconstrained scale, at points that the fit chooses. */
final class Probe {
    private final Density target;
    private final Points points;
    private final double[] logDensity = new double[Points.CAPACITY];

    Probe(Density target, Points points) {
        this.target = target;
        this.points = points;
    }

    int dimension() {
        return target.support().dimension();
    }

    /** Throws if the log density at the position is NaN or positive infinity. */
    void requireNumberAt(double[] position) {
        if (at(position) == Double.NEGATIVE_INFINITY && logDensity[0] != Double.NEGATIVE_INFINITY) {
            throw new FitException(FitException.badDensity(logDensity[0], points.valuesAt(0)));
        }
    }

    double noise(double logDensity) {
        return target.noise(logDensity);
    }

    /** The log density at {@code origin + step * direction} for each step. */
    double[] along(double[] origin, double[] direction, double... steps) {
        return evaluate(steps.length, from -> {
            for (int c = 0; c < origin.length; c++) {
                double[] coordinate = points.coordinate(c);
                for (int i = 0; i < points.size(); i++) {
                    coordinate[i] = origin[c] + steps[from + i] * direction[c];
                }
            }
        });
    }

    double[] at(int total, IntFunction<double[]> positions) {
        return evaluate(total, from -> {
            for (int i = 0; i < points.size(); i++) {
                points.setCoordinates(i, positions.apply(from + i));
            }
        });
    }

    /**
     * The log density at that many points. A search strays far from the mass, so NaN counts as no mass here; it is an error
     * only at a point that a sampler proposes.
     *
     * @param place sets the coordinates of {@link #points} for the block that starts at the given index
     */
    double[] evaluate(int total, IntConsumer place) {
        double[] result = new double[total];
        for (int from = 0; from < total; from += Points.CAPACITY) {
            points.resize(Math.min(Points.CAPACITY, total - from));
            place.accept(from);
            Arrays.fill(logDensity, 0, points.size(), 0);
            target.support().toValues(points, logDensity);
            target.function().accept(points, logDensity);
            for (int i = 0; i < points.size(); i++) {
                result[from + i] = logDensity[i] < Double.POSITIVE_INFINITY ? logDensity[i] : Double.NEGATIVE_INFINITY;
            }
        }
        return result;
    }

    /** The block that was evaluated last. */
    Points points() {
        return points;
    }

    /** Measures the rounding noise of the log density: its median second difference over steps too short to show curvature. */
    double roughness(double[] origin, double[] axis) {
        double[] steps = IntStream.range(0, 17).mapToDouble(k -> 0.5 + 1e-3 * k).toArray();
        double[] heights = along(origin, axis, steps);
        // After a steep drop, curvature would be mistaken for noise, and there is no mass there for noise to distort.
        if (!(heights[0] > at(origin) - 10)) {
            return 0;
        }
        double[] differences = IntStream.range(1, heights.length - 1)
                .mapToDouble(k -> Math.abs(heights[k - 1] - 2 * heights[k] + heights[k + 1]))
                .map(difference -> Double.isFinite(difference) ? difference : 0)
                .sorted()
                .toArray();
        return differences[differences.length / 2];
    }

    double at(double[] position) {
        return along(position, position, 0)[0];
    }

    /** A block that holds just this position, until the next evaluation. */
    Points pointAt(double[] position) {
        at(position);
        return points;
    }

    /** Measures location coordinates from this position from now on, and rewrites it accordingly. */
    void recentre(double[] position) {
        at(position);
        target.support().recentre(points, position);
    }
}
