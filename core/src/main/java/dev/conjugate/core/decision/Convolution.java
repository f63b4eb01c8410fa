package dev.conjugate.core.decision;

import dev.conjugate.core.math.Chart;
import dev.conjugate.core.math.Quadrature;
import dev.conjugate.core.math.Roots;
import dev.conjugate.core.math.StandardNormal;
import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/** What all contrasts share: integrals of one law's density times a tail of the other, and the search for a quantile. */
final class Convolution {
    /** Probabilities are right to about this absolute error. */
    static final double NEGLIGIBLE = 1e-50;

    private final Chart density;
    private final double[] ladder;

    /** The smaller tail of the density at each rung. */
    private final double[] beyond;

    Convolution(Chart density) {
        this.density = density;
        ladder = ladderOf(density);
        beyond = Arrays.stream(ladder)
                .map(y -> Math.exp(Math.min(density.logBelow(y), density.logAbove(y))))
                .toArray();
        double mass = Quadrature.integrate(y -> Math.exp(density.logDensity(y)), ladder, 1e-9, 0);
        if (!(Math.abs(mass - 1) < 1e-6)) {
            throw Chart.beyondDoubles();
        }
    }

    static double[] ladderOf(Chart chart) {
        DoubleUnaryOperator limit = y -> Math.log(NEGLIGIBLE);
        return chart.ladder(limit, limit);
    }

    /**
     * The mean of a probability under the density.
     *
     * @param features the points near which the probability bends or jumps
     * @param floor an absolute error that does not matter
     */
    double mean(DoubleUnaryOperator logProbability, DoubleStream features, double tolerance, double floor) {
        int first = 0;
        int last = ladder.length - 1;
        while (first + 1 < last && beyond[first + 1] < floor && ladder[first + 1] < density.landmark(0)) {
            first++;
        }
        while (last - 1 > first && beyond[last - 1] < floor && ladder[last - 1] > density.landmark(0)) {
            last--;
        }
        double from = ladder[first];
        double to = ladder[last];
        double[] breakpoints = DoubleStream.concat(Arrays.stream(ladder), features)
                .filter(y -> y >= from && y <= to)
                .sorted()
                .toArray();
        DoubleUnaryOperator integrand = y -> Math.exp(density.logDensity(y) + logProbability.applyAsDouble(y));
        return Math.min(1, Chart.held(Quadrature.integrate(integrand, distinct(breakpoints), tolerance, floor)));
    }

    private static double[] distinct(double[] sorted) {
        int count = 1;
        for (double y : sorted) {
            if (y != sorted[count - 1]) {
                sorted[count++] = y;
            }
        }
        return Arrays.copyOf(sorted, count);
    }

    /**
     * Where a tail is p.
     *
     * @param tail the tail at a point, given an absolute error that does not matter
     * @param centre a guess at the median, which like the guess at the sd only saves time
     */
    static double quantile(DoubleBinaryOperator tail, double p, boolean lower, double centre, double sd) {
        double z = (lower ? 1 : -1) * StandardNormal.quantile(p);
        // On the Normal scale the tail is close to a straight line.
        DoubleUnaryOperator miss =
                x -> (lower ? 1 : -1) * StandardNormal.quantile(tail.applyAsDouble(x, 1e-13 * p)) - z;
        double start = centre + z * sd;
        if (sd > 0 && Double.isFinite(start)) {
            double root = Roots.ofIncreasing(miss, start, sd / 8, 100 * sd, 1e-12 * sd);
            // Much nearer to 0, an error of that size could be all of the value.
            if (Double.isFinite(root) && Math.abs(root) > 1e-3 * sd) {
                return root;
            }
        }
        return Math.abs(miss.applyAsDouble(0)) < 1e-13 ? 0 : Roots.anywhere(miss);
    }
}
