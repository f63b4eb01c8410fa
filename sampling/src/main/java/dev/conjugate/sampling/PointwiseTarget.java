package dev.conjugate.sampling;

import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/** A target written for one point at a time. It is never asked about values that have rounded to an edge. */
record PointwiseTarget(Support support, ToDoubleFunction<double[]> function) implements Target {
    // Heavy-tailed proposals reach values where an innocent x^4 - x^6 overflows to infinity minus infinity.
    private static final double OVERFLOW_PRONE = 1e30;

    @Override
    public void addLogDensity(Points points, double[] logDensity) {
        double[] values = new double[support.parameters()];
        for (int i = 0; i < points.size(); i++) {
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
