package dev.conjugate.core.hierarchy.normal;

import dev.conjugate.core.hierarchy.table.GaussRule;
import dev.conjugate.core.hierarchy.table.Legendre;
import dev.conjugate.core.hierarchy.table.ScaleTable;
import dev.conjugate.core.math.Logs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * A few values of the scale, with weights, over which conditional laws are averaged. They are Gauss rules for the scale's
 * own law, block by block, so their number depends on how much the conditional laws change and not on that law's shape.
 *
 * @param positions log sqrt(1 + (scale / floor)^2), increasing, which is the variable of the rules
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
record ScaleNodes(double[] logScales, double[] positions, double[] weights) {
    private static final double TOLERANCE = 1e-13;

    /** The log of the largest scale that the rules cover, a little short of the largest double. */
    private static final double LARGEST_LOG = 690;

    /**
     * @param logFloor the log of a scale well below which the conditional laws no longer change; may be minus infinity
     * @param reach how far from the real line those laws are analytic and bounded, as functions of the position
     * @param deep whether even the lightest block is integrated to a relative tolerance, as far tails need
     */
    static ScaleNodes of(ScaleTable table, double logFloor, double reach, boolean deep) {
        double floor =
                Math.max(logFloor, Math.max(-LARGEST_LOG, table.logScale().from() - 20));
        // In a variance, a block of large scales matters more than its probability alone suggests.
        double logSquare = logMeanSquare(table);
        DoubleStream.Builder positions = DoubleStream.builder();
        DoubleStream.Builder weights = DoubleStream.builder();
        for (GaussRule block : blocks(table, floor, reach)) {
            double mass = Arrays.stream(block.weights()).sum();
            double highest = logScale(block.points()[block.size() - 1], floor);
            double importance = deep ? 1 : Logs.timesExp(mass, Math.max(0, 2 * highest - logSquare));
            if (mass > 1e-300 && importance > 1e-4 * TOLERANCE) {
                GaussRule rule = block.condensed(reach, TOLERANCE / Math.min(1, importance));
                Arrays.stream(rule.points()).forEach(positions);
                Arrays.stream(rule.weights()).forEach(weights);
            }
        }
        // One last node has the probability of what lies beyond, and the mean square of a power tail there.
        double beyond = table.logScale().above(end(table));
        double power = table.logScale().decay(false);
        double last = end(table) + (power == table.tailIndex() && power > 2 ? -0.5 * Math.log1p(-2 / power) : 0);
        if (beyond > 0 && (deep || Logs.timesExp(beyond, Math.max(0, 2 * last - logSquare)) > 1e-4 * TOLERANCE)) {
            positions.add(position(last, floor));
            weights.add(beyond);
        }
        double[] all = positions.build().toArray();
        return new ScaleNodes(
                Arrays.stream(all)
                        .map(at -> Math.max(table.logScale().from(), logScale(at, floor)))
                        .toArray(),
                all,
                weights.build().toArray());
    }

    /** The log scale at which the rules end. */
    static double end(ScaleTable table) {
        return Math.min(table.logScale().to(), LARGEST_LOG);
    }

    /** The log of the scale's mean square; infinite if that diverges, or comes from scales that no double holds. */
    static double logMeanSquare(ScaleTable table) {
        double log = table.tailIndex() > 2 ? table.logMean(t -> 2 * t, 2) : Double.POSITIVE_INFINITY;
        boolean overflows = table.logScale().to() > LARGEST_LOG
                && Double.isInfinite(table.tailIndex())
                && table.logMean(t -> t > LARGEST_LOG ? 2 * t : -1e300, 2) > log + Math.log(TOLERANCE);
        return overflows ? Double.POSITIVE_INFINITY : log;
    }

    /** The law of the position, in stretches no wider than the reach, each by many points. */
    private static List<GaussRule> blocks(ScaleTable table, double floor, double reach) {
        List<GaussRule> blocks = new ArrayList<>();
        DoubleStream.Builder points = DoubleStream.builder();
        DoubleStream.Builder weights = DoubleStream.builder();
        double end = logScale(position(table.logScale().from(), floor) + reach, floor);
        double[] edges = table.logScale().edges();
        for (int panel = 1; panel < edges.length; panel++) {
            double to = Math.min(edges[panel], LARGEST_LOG);
            for (double from = edges[panel - 1]; from < to; from = Math.min(end, to)) {
                if (from >= end) {
                    blocks.add(new GaussRule(
                            points.build().toArray(), weights.build().toArray()));
                    points = DoubleStream.builder();
                    weights = DoubleStream.builder();
                    end = logScale(position(from, floor) + reach, floor);
                }
                double width = Math.min(end, to) - from;
                for (int i = 0; i < Legendre.NODES; i++) {
                    double t = Legendre.node(i, from, from + width);
                    points.add(position(t, floor));
                    weights.add(Legendre.weight(i)
                            * width
                            / 2
                            * Math.exp(table.logScale().logDensity(t)));
                }
            }
        }
        blocks.add(new GaussRule(points.build().toArray(), weights.build().toArray()));
        return blocks;
    }

    private static double position(double logScale, double floor) {
        return 0.5 * Logs.log1pExp(2 * (logScale - floor));
    }

    private static double logScale(double position, double floor) {
        return floor + position + 0.5 * Logs.complement(-2 * Math.max(0, position));
    }
}
