package dev.conjugate.core.hierarchy.table;

import java.util.function.DoubleUnaryOperator;

/**
 * A peak of a log density on a log or logit axis, found roughly and in few steps.
 *
 * @param width the sd of the Normal law that bends as much, but at most 1, since even a wide law may bend that quickly
 */
public record Summit(double centre, double height, double width) {
    private static final int MAX_STEPS = 200;

    /** A place for a table to start from, whose height does not matter. */
    public static Summit at(double centre, double width) {
        return new Summit(centre, 0, Math.min(1, width));
    }

    /** Climbs from a start. A peak far below the height {@code rival} is found less precisely. */
    public static Summit climb(DoubleUnaryOperator f, double start, double step, double rival) {
        double[] x = {start - step, start, start + step};
        double[] y = {f.applyAsDouble(x[0]), f.applyAsDouble(x[1]), f.applyAsDouble(x[2])};
        for (int i = 0; i < MAX_STEPS; i++) {
            int side = y[0] > y[2] ? 0 : 2;
            if (y[side] > y[1]) {
                x[2 - side] = x[1];
                y[2 - side] = y[1];
                x[1] = x[side];
                y[1] = y[side];
                x[side] += 3 * (x[1] - x[2 - side]);
                y[side] = f.applyAsDouble(x[side]);
                continue;
            }
            double rise = (y[1] - y[0]) / (x[1] - x[0]);
            double bend = 2 * (rise + (y[1] - y[2]) / (x[2] - x[1])) / (x[2] - x[0]);
            double shift = bend > 0 ? (x[0] - x[1]) / 2 + rise / bend : 0;
            double gain = bend * shift * shift / 2;
            double allowed = 2 + Math.max(0.05 * (rival - y[1]), 1e-13 * Math.abs(y[1]));
            double drop = y[1] - y[2 - side];
            if (drop <= allowed && gain <= allowed / 2) {
                return new Summit(x[1] + shift, y[1] + gain, Math.min(1, 1 / Math.sqrt(bend)));
            }
            double trial = gain > allowed / 2 && (i % 2 == 0 || drop <= allowed)
                    ? x[1] + shift
                    : x[1] + Math.max(0.1, Math.min(0.5, 1 / Math.sqrt(drop))) * (x[2 - side] - x[1]);
            double atTrial = f.applyAsDouble(trial);
            int towards = trial < x[1] ? 0 : 2;
            int replaced = towards;
            if (atTrial > y[1]) {
                x[2 - towards] = x[1];
                y[2 - towards] = y[1];
                replaced = 1;
            }
            x[replaced] = trial;
            y[replaced] = atTrial;
        }
        throw DensityTable.beyondReach("its peak is too narrow for doubles");
    }

    /** The log of the area under the peak, roughly, less a constant. */
    public double logMass() {
        return height + Math.log(width);
    }

    /** A point on one side (1 or -1) at which f has fallen by the depth and not much more, or else the limit. */
    public double foot(DoubleUnaryOperator f, int side, double depth, double limit) {
        double near = 0;
        double far = Double.POSITIVE_INFINITY;
        double distance = width * Math.sqrt(2 * depth + 8);
        for (int i = 0; i < 16; i++) {
            distance = Math.min(distance, side * (limit - centre));
            double fall = height - f.applyAsDouble(centre + side * distance);
            if (fall >= depth ? fall < depth + 12 : distance == side * (limit - centre)) {
                return centre + side * distance;
            }
            near = fall < depth ? distance : near;
            far = fall < depth ? far : distance;
            distance = Double.isFinite(far) ? near / 2 + far / 2 : distance * (depth + 4) / Math.max(fall, depth / 3);
        }
        return Double.isFinite(far) ? centre + side * far : limit;
    }
}
