package dev.conjugate.core.math;

import dev.conjugate.core.math.LogitBeta.Tail;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/** The law of y, where y is a variable's coordinate on an axis that suits quadrature. */
public interface Chart {
    /** The error for laws whose values overflow, underflow or round together. */
    static ArithmeticException beyondDoubles() {
        return new ArithmeticException(
                "cannot rank or contrast these groups: too much of their probability is on values that a double cannot tell apart");
    }

    /** Returns a value, which must be finite. */
    static double held(double value) {
        if (!Double.isFinite(value)) {
            throw beyondDoubles();
        }
        return value;
    }

    double logDensity(double y);

    /** The tail below y if {@code lower}, else the one above, with the density at y. */
    Tail tail(double y, boolean lower);

    default double logBelow(double y) {
        return tail(y, true).logProbability();
    }

    default double logAbove(double y) {
        return tail(y, false).logProbability();
    }

    /** The point this many widths above where the density bends most. For a Normal law a width is one sd. */
    double landmark(double widths);

    /**
     * Breakpoints for quadrature, called rungs: landmarks at doubling distances on both sides,
     * in increasing order, out to where each tail is negligible. The law
     * is smooth on the scale of the gap between two neighbours. A repeated landmark marks a kink.
     *
     * @param lowerLimit at each point, the log of a negligible lower tail
     * @param upperLimit the same for the upper tail
     */
    default double[] ladder(DoubleUnaryOperator lowerLimit, DoubleUnaryOperator upperLimit) {
        double centre = held(landmark(0));
        DoubleStream.Builder rungs = DoubleStream.builder().add(centre);
        for (int side = -1; side <= 1; side += 2) {
            for (double widths = 2; widths < 1e306; widths *= 2) {
                double y = held(landmark(side * widths));
                rungs.add(y);
                if (side < 0 ? logBelow(y) < lowerLimit.applyAsDouble(y) : logAbove(y) < upperLimit.applyAsDouble(y)) {
                    break;
                }
            }
        }
        return rungs.build().sorted().toArray();
    }

    /** A Beta on a logit axis, or one of the Gamma family on a log axis: y = shift + T. */
    record Shifted(LogitBeta kernel, double shift) implements Chart {
        @Override
        public double logDensity(double y) {
            return kernel.logDensity(y - shift);
        }

        @Override
        public Tail tail(double y, boolean lower) {
            return kernel.tail(y - shift, lower);
        }

        @Override
        public double landmark(double widths) {
            return shift + kernel.knee() + widths * kernel.width();
        }
    }

    /** A Pareto on a log axis. */
    record Exponential(double rate, double start) implements Chart {
        @Override
        public double logDensity(double y) {
            return y < start ? Double.NEGATIVE_INFINITY : Math.log(rate) - rate * (y - start);
        }

        @Override
        public Tail tail(double y, boolean lower) {
            double logAbove = -rate * Math.max(0, y - start);
            return new Tail(lower ? Logs.complement(logAbove) : logAbove, logDensity(y));
        }

        @Override
        public double landmark(double widths) {
            return start + Math.max(0, widths) / rate;
        }
    }

    /** The law of -y, which turns the lowest into the highest. */
    record Mirrored(Chart chart) implements Chart {
        @Override
        public double logDensity(double y) {
            return chart.logDensity(-y);
        }

        @Override
        public Tail tail(double y, boolean lower) {
            return chart.tail(-y, !lower);
        }

        @Override
        public double landmark(double widths) {
            return -chart.landmark(-widths);
        }

        @Override
        public double[] ladder(DoubleUnaryOperator lowerLimit, DoubleUnaryOperator upperLimit) {
            return DoubleStream.of(chart.ladder(y -> upperLimit.applyAsDouble(-y), y -> lowerLimit.applyAsDouble(-y)))
                    .map(y -> -y)
                    .sorted()
                    .toArray();
        }
    }
}
