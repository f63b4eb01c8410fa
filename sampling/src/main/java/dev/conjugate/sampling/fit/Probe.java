package dev.conjugate.sampling.fit;

import dev.conjugate.sampling.support.Points;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Evaluates a target's log density on the unconstrained scale, at points that the fit chooses. */
public final class Probe {
    private final Density target;
    private final Points points;
    private final double[] logDensity = new double[Points.CAPACITY];

    public Probe(Density target) {
        this.target = target;
        this.points = new Points(target.support());
    }

    int dimension() {
        return target.support().dimension();
    }

    double noise(double logDensity) {
        return target.noise(logDensity);
    }

    /** The point {@code origin + step * direction}. */
    @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
    record Offset(double[] origin, double[] direction, double step) {
        double[] position() {
            double[] position = origin.clone();
            LineSearch.move(position, direction, step);
            return position;
        }
    }

    /** The log density at {@code origin + step * direction} for each step. */
    double[] along(double[] origin, double[] direction, double... steps) {
        return at(steps.length, point -> new Offset(origin, direction, steps[point]));
    }

    /**
     * The log density at that many points. A search strays far, so NaN counts as no mass here; it is an error when a
     * sampler proposes the point.
     */
    double[] at(int total, IntFunction<Offset> offsets) {
        double[] result = new double[total];
        for (int from = 0; from < total; from += Points.CAPACITY) {
            int count = Math.min(Points.CAPACITY, total - from);
            points.resize(count);
            for (int i = 0; i < count; i++) {
                Offset offset = offsets.apply(from + i);
                for (int c = 0; c < offset.origin.length; c++) {
                    points.coordinate(c)[i] = offset.origin[c] + offset.step * offset.direction[c];
                }
            }
            evaluate(result, from);
        }
        return result;
    }

    /** The log density at a full block of points, given a column of steps along each axis of the frame. */
    double[] at(Frame frame, double[][] u) {
        points.resize(Points.CAPACITY);
        for (int j = 0; j < u.length; j++) {
            System.arraycopy(u[j], 0, points.coordinate(j), 0, Points.CAPACITY);
        }
        frame.apply(points);
        double[] result = new double[Points.CAPACITY];
        evaluate(result, 0);
        return result;
    }

    /** The position of a point of the latest block. */
    double[] lastPosition(int point) {
        return points.coordinatesAt(point);
    }

    private void evaluate(double[] result, int from) {
        Arrays.fill(logDensity, 0, points.size(), 0);
        target.addLogDensityOfCoordinates(points, logDensity);
        for (int i = 0; i < points.size(); i++) {
            result[from + i] = logDensity[i] < Double.POSITIVE_INFINITY ? logDensity[i] : Double.NEGATIVE_INFINITY;
        }
    }

    /** The noise that the log density shows along an axis: its median second difference over steps too short to curve. */
    double roughness(double[] origin, double[] axis) {
        double[] heights = along(
                origin,
                axis,
                IntStream.range(0, 17).mapToDouble(k -> 0.5 + 1e-3 * k).toArray());
        // Beyond a steep drop, curvature would pass for noise, and there is no mass to spoil.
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

    /** A block of that one point, until the next call. */
    Points pointAt(double[] position) {
        at(position);
        return points;
    }

    /** Throws if the log density at the position is NaN or positive infinity. */
    void requireNumberAt(double[] position) {
        at(position);
        if (!(logDensity[0] < Double.POSITIVE_INFINITY)) {
            throw new FitException(FitException.badDensity(logDensity[0], points.valuesAt(0)));
        }
    }

    double[] valuesAt(double[] origin, double[] direction, double step) {
        along(origin, direction, step);
        return points.valuesAt(0);
    }

    /** Whether doubles can tell these values from the edge of the support. */
    boolean isRepresentable(double[] values) {
        return target.support().contains(values);
    }

    /** Measures location coordinates from this position from now on, and rewrites it accordingly. */
    void recentre(double[] position) {
        at(position);
        target.support().recentre(points, position);
    }

    double[] centres() {
        return points.centres();
    }
}
