package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.support.Points;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Evaluates a target's log density on the unconstrained scale, at points that the fit chooses. */
final class Probe {
    private static final double FAR_ABOVE = 10;

    private final Density target;
    private final Points points;
    private final double[] logDensity = new double[Points.CAPACITY];
    private double highest = Double.NEGATIVE_INFINITY;
    private long evaluations;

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
        return along(origin, List.of(direction), steps);
    }

    /** The same for one direction after another. */
    double[] along(double[] origin, List<double[]> directions, double[] steps) {
        return evaluate(directions.size() * steps.length, from -> {
            for (int i = 0, count; i < points.size(); i += count) {
                double[] direction = directions.get((from + i) / steps.length);
                int first = (from + i) % steps.length;
                count = Math.min(steps.length - first, points.size() - i);
                for (int c = 0; c < origin.length; c++) {
                    double[] coordinate = points.coordinate(c);
                    for (int k = 0; k < count; k++) {
                        coordinate[i + k] = origin[c] + steps[first + k] * direction[c];
                    }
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
            target.addLogDensity(points, logDensity);
            for (int i = 0; i < points.size(); i++) {
                result[from + i] = logDensity[i] < Double.POSITIVE_INFINITY ? logDensity[i] : Double.NEGATIVE_INFINITY;
                if (result[from + i] > highest) {
                    highest = result[from + i];
                }
            }
        }
        evaluations += total;
        return result;
    }

    long evaluations() {
        return evaluations;
    }

    /** Whether some evaluation was far above this log density, as in the neck of a funnel. */
    boolean roseFarAbove(double logDensity) {
        return highest > logDensity + dimension() + FAR_ABOVE;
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

    /**
     * Whether a frame lies far above that log density and is too narrow for the values to resolve. A climb ends so in the
     * neck of a hierarchy, where rounding alone sets the width and so gives a false estimate of its mass.
     */
    boolean isInNeck(Frame frame, double logDensity) {
        if (!(at(frame.origin()) > logDensity + dimension() + FAR_ABOVE)) {
            return false;
        }
        double[] values = points.valuesAt(0);
        return IntStream.range(0, dimension()).anyMatch(j -> {
            double[] nudged = frame.origin().clone();
            nudged[j] += 1e-3 * frame.axes()[j][j];
            return Arrays.equals(pointAt(nudged).valuesAt(0), values);
        });
    }

    /** The log of the mass in a frame, less a constant, if the density is Normal there. */
    double logMass(Frame frame) {
        return at(frame.origin()) + frame.logVolume();
    }

    /** The coordinates of the point with these values. */
    double[] positionOf(double[] values) {
        points.resize(1);
        points.setValues(0, values);
        target.support().toCoordinates(points);
        return points.coordinatesAt(0);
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
