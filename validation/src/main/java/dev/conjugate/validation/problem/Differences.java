package dev.conjugate.validation.problem;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.support.Points;
import java.util.Arrays;

/**
 * A target's log density about one position, and its gradient by central differences, whose points share a block. Locations
 * are measured from the position, so that a large one costs the differences no digits. One thread uses it at a time.
 */
final class Differences {
    // Near the cube root of the precision of doubles, where a central difference is best for a scale of 1.
    private static final double STEP = 0x1p-17;
    // A coordinate of a far larger scale changes the density by little more than its rounding, so its step is widened.
    private static final double WIDENING = 64;
    private static final int MOST_WIDENINGS = 3;
    private static final double LEAST_ULPS_OF_RISE = 1e8;
    private static final double LEAST_ULPS_OF_BEND = 256;
    private static final int COORDINATES_PER_BLOCK = (Points.CAPACITY - 1) / 2;

    private final Target target;
    private final Points points;
    private final double[] centred;
    private final int[] pending;
    private final double[] logDensity = new double[Points.CAPACITY];

    Differences(Target target) {
        this.target = target;
        points = new Points(target.support());
        centred = new double[target.support().dimension()];
        pending = new int[centred.length];
    }

    double[] values(double[] position) {
        moveTo(position);
        return points.valuesAt(0);
    }

    double logDensity(double[] position) {
        moveTo(position);
        evaluate(0, 0, 0);
        return atPosition(position);
    }

    /** Returns the log density. */
    double gradient(double[] position, double[] gradient) {
        moveTo(position);
        Arrays.setAll(pending, c -> c);
        int left = pending.length;
        double step = STEP;
        for (int pass = 0; pass <= MOST_WIDENINGS && left > 0; pass++, step *= WIDENING) {
            int unresolved = 0;
            for (int first = 0; first < left; first += COORDINATES_PER_BLOCK) {
                int count = Math.min(COORDINATES_PER_BLOCK, left - first);
                evaluate(first, count, step);
                for (int j = 0; j < count; j++) {
                    int c = pending[first + j];
                    double below = logDensity[2 * j + 1];
                    double above = logDensity[2 * j + 2];
                    gradient[c] = (above - below) / (points.coordinate(c)[2 * j + 2] - points.coordinate(c)[2 * j + 1]);
                    if (isLostInRounding(below, logDensity[0], above)) {
                        pending[unresolved++] = c;
                    }
                }
            }
            left = unresolved;
        }
        return atPosition(position);
    }

    /** A trajectory that has diverged to infinity or NaN has left the mass. */
    private double atPosition(double[] position) {
        boolean hasDiverged =
                Double.isNaN(logDensity[0]) && !Arrays.stream(position).allMatch(Double::isFinite);
        return hasDiverged ? Double.NEGATIVE_INFINITY : logDensity[0];
    }

    private static boolean isLostInRounding(double below, double middle, double above) {
        double ulp = Math.ulp(1 + Math.abs(middle));
        return Math.abs(above - below) < LEAST_ULPS_OF_RISE * ulp
                && Math.abs(above + below - 2 * middle) < LEAST_ULPS_OF_BEND * ulp;
    }

    private void moveTo(double[] position) {
        System.arraycopy(position, 0, centred, 0, centred.length);
        points.clearCentres();
        points.resize(1);
        points.setCoordinates(0, centred);
        target.support().toValues(points, logDensity);
        target.support().recentre(points, centred);
    }

    /** The log density at the position, and then a step down and a step up each of {@code count} pending coordinates. */
    private void evaluate(int first, int count, double relativeStep) {
        int size = 1 + 2 * count;
        points.resize(size);
        for (int c = 0; c < centred.length; c++) {
            Arrays.fill(points.coordinate(c), 0, size, centred[c]);
        }
        for (int j = 0; j < count; j++) {
            int c = pending[first + j];
            double step = relativeStep * Math.max(1, Math.abs(points.centre(c) + centred[c]));
            points.coordinate(c)[2 * j + 1] -= step;
            points.coordinate(c)[2 * j + 2] += step;
        }
        Arrays.fill(logDensity, 0, size, 0);
        target.support().toValues(points, logDensity);
        target.addLogDensity(points, logDensity);
    }
}
