package dev.conjugate.core.hierarchy;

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

    /**
     * @param logFloor the log of a scale well below which the conditional laws no longer change; may be minus infinity
     * @param reach how far from the real line those laws are analytic and bounded, as functions of the position
     * @param deep whether even the lightest block is integrated to a relative tolerance, as far tails need
     */
    static ScaleNodes of(ScaleTable table, double logFloor, double reach, boolean deep) {
        double beyond = table.above(table.to());
        if (beyond > 1e-9) {
            throw new IllegalArgumentException(
                    "the scale's tail is too heavy to average over: use a df of at least 0.1");
        }
        double floor = Math.max(logFloor, table.from() - 20);
        // Blocks far out count for more than their weight in a variance.
        double logSquare = table.tailIndex() > 2 ? table.logMean(t -> 2 * t, 2) : Double.POSITIVE_INFINITY;
        DoubleStream.Builder positions = DoubleStream.builder();
        DoubleStream.Builder weights = DoubleStream.builder();
        for (GaussRule block : blocks(table, floor, reach)) {
            double mass = Arrays.stream(block.weights()).sum();
            double last = logScale(block.points()[block.size() - 1], floor);
            double importance = deep ? 1 : Logs.timesExp(mass, Math.max(0, 2 * last - logSquare));
            if (mass > 1e-300 && importance > 1e-4 * TOLERANCE) {
                GaussRule rule = block.condensed(reach, TOLERANCE / Math.min(1, importance));
                Arrays.stream(rule.points()).forEach(positions);
                Arrays.stream(rule.weights()).forEach(weights);
            }
        }
        if (table.upperFall() == table.tailIndex() && beyond > 0) {
            // One node with the probability and the mean square of the power tail beyond the table.
            double excess = table.tailIndex() > 2 ? -0.5 * Math.log1p(-2 / table.tailIndex()) : 0;
            if (deep
                    || beyond > TOLERANCE
                    || Logs.timesExp(beyond, 2 * (table.to() + excess) - logSquare) > TOLERANCE) {
                positions.add(position(table.to() + excess, floor));
                weights.add(beyond);
            }
        }
        double[] all = positions.build().toArray();
        return new ScaleNodes(
                Arrays.stream(all)
                        .map(at -> Math.max(table.from(), logScale(at, floor)))
                        .toArray(),
                all,
                weights.build().toArray());
    }

    /** The law of the position, in stretches no wider than the reach, each by many points. */
    private static List<GaussRule> blocks(ScaleTable table, double floor, double reach) {
        GaussRule fine = GaussRule.LEGENDRE;
        List<GaussRule> blocks = new ArrayList<>();
        DoubleStream.Builder points = DoubleStream.builder();
        DoubleStream.Builder weights = DoubleStream.builder();
        double end = logScale(position(table.from(), floor) + reach, floor);
        for (ScaleTable.Cell cell : table.cells()) {
            for (double from = cell.from(); from < cell.to(); from = Math.min(end, cell.to())) {
                if (from >= end) {
                    blocks.add(new GaussRule(
                            points.build().toArray(), weights.build().toArray()));
                    points = DoubleStream.builder();
                    weights = DoubleStream.builder();
                    end = logScale(position(from, floor) + reach, floor);
                }
                double width = Math.min(end, cell.to()) - from;
                for (int i = 0; i < fine.size(); i++) {
                    double t = from + fine.points()[i] * width;
                    points.add(position(t, floor));
                    weights.add(fine.weights()[i] * width * Math.exp(table.logDensity(cell, t)));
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
