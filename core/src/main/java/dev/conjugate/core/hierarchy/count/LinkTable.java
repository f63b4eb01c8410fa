package dev.conjugate.core.hierarchy.count;

import dev.conjugate.core.distribution.Tails;
import dev.conjugate.core.hierarchy.table.DensityTable;
import dev.conjugate.core.math.Logs;
import java.io.Serializable;
import java.util.function.DoubleSupplier;

/**
 * A law on a log or logit axis: a table, and the probability beyond each of its ends, which counts as lying at that end of
 * the support. A Beta or Gamma of a tiny shape has much of its mass there.
 */
public record LinkTable(DensityTable table, double lowest, double highest) implements Tails, Serializable {
    /** Where a group's table ends at the latest: at 3e-109 from 0 or 1. */
    static final double CUT = 250;

    /** The most by which a density that was integrated on other nodes may miss a total of 1. */
    private static final double MAX_MISS = 4e-9;

    /** The law of a density that should integrate to 1, which checks the quadratures behind it. */
    static LinkTable ofNormalised(DensityTable table, DoubleSupplier massAbove) {
        double rest = -Math.expm1(table.requireClean().logTotal());
        boolean isOpenBelow = table.from() == -CUT;
        boolean isOpenAbove = table.to() == CUT;
        if (rest > MAX_MISS / 4 && (isOpenBelow || isOpenAbove)) {
            double highest = !isOpenAbove ? 0 : isOpenBelow ? Math.min(rest, massAbove.getAsDouble()) : rest;
            return new LinkTable(table, rest - highest, highest);
        }
        if (!(Math.abs(rest) < MAX_MISS)) {
            throw DensityTable.beyondReach("a marginal density integrates to " + (1 - rest));
        }
        return new LinkTable(table, 0, 0);
    }

    private double inside() {
        return 1 - lowest - highest;
    }

    double logDensity(double y) {
        return table.logDensity(y) + (inside() == 1 ? 0 : Math.log(inside()));
    }

    double logTail(double y, boolean lower) {
        double own = table.logTail(y, lower);
        return inside() == 1
                ? own
                : Math.min(0, Logs.sum(own + Math.log(inside()), Math.log(lower ? lowest : highest)));
    }

    double quantile(double p, boolean lower) {
        return table.quantile(Math.max(0, Math.min(1, (p - (lower ? lowest : highest)) / inside())), lower);
    }

    @Override
    public double below(double y) {
        return Math.exp(logTail(y, true));
    }

    @Override
    public double above(double y) {
        return Math.exp(logTail(y, false));
    }

    @Override
    public double quantileBelow(double p) {
        return quantile(p, true);
    }

    @Override
    public double quantileAbove(double p) {
        return quantile(p, false);
    }
}
