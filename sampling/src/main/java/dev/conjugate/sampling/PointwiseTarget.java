package dev.conjugate.sampling;

import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A target written for one point at a time. It is never asked about values that have rounded to an edge.
 *
 * @param threads how many threads may share a block, if the function is slow enough for that to pay
 */
record PointwiseTarget(Support support, ToDoubleFunction<double[]> function, int threads) implements Target {
    // Heavy-tailed proposals reach values where even x^4 - x^6 overflows to infinity minus infinity.
    private static final double OVERFLOW_PRONE = 1e30;

    private static final int TIMED_POINTS = 8;
    private static final long LEAST_NANOS_PER_THREAD = 30_000;

    @Override
    public void addLogDensity(Points points, double[] logDensity) {
        int timed = threads == 1 ? points.size() : Math.min(points.size(), TIMED_POINTS);
        long start = System.nanoTime();
        add(points, logDensity, 0, timed);
        int rest = points.size() - timed;
        long expectedNanos = (System.nanoTime() - start) * rest / TIMED_POINTS;
        int parts = (int) Math.min(threads, expectedNanos / LEAST_NANOS_PER_THREAD);
        if (parts < 2) {
            add(points, logDensity, timed, points.size());
            return;
        }
        // A stream would wrap an exception from another thread, so each part's own is thrown here, in order.
        RuntimeException[] failures = new RuntimeException[parts];
        IntStream.range(0, parts).parallel().forEach(part -> {
            try {
                add(points, logDensity, timed + rest * part / parts, timed + rest * (part + 1) / parts);
            } catch (RuntimeException e) {
                failures[part] = e;
            }
        });
        Arrays.stream(failures).filter(Objects::nonNull).forEach(failure -> {
            throw failure;
        });
    }

    private void add(Points points, double[] logDensity, int from, int to) {
        double[] values = new double[support.parameters()];
        for (int i = from; i < to; i++) {
            for (int p = 0; p < values.length; p++) {
                values[p] = points.value(p)[i];
            }
            double value = support.contains(values) ? function.applyAsDouble(values) : Double.NEGATIVE_INFINITY;
            boolean overflowed = Double.isNaN(value) && Arrays.stream(values).anyMatch(PointwiseTarget::isExtreme);
            logDensity[i] += overflowed ? Double.NEGATIVE_INFINITY : value;
        }
    }

    private static boolean isExtreme(double x) {
        return Math.abs(x) > OVERFLOW_PRONE || (x != 0 && Math.abs(x) < 1 / OVERFLOW_PRONE);
    }
}
