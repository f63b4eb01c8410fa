package dev.conjugate.core.distribution;

import dev.conjugate.core.math.Chart;
import dev.conjugate.core.math.LogitBeta;
import dev.conjugate.core.math.LogitBeta.Tail;
import dev.conjugate.core.math.Logs;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The axis of laws on the whole line: x = origin + unit sinh y, linear near the origin and logarithmic far from it.
 *
 * @param moved on a law's own axis, that law on any axis whose origin is measured from the law's location. Subtracting
 *     the location first keeps the digits of data with a large offset
 */
record LineAxis(double origin, double unit, @Nullable Function<LineAxis, Chart> moved) implements Axis {
    static LineAxis around(Continuous law) {
        if (law.axis().orElse(null) instanceof LineAxis own) {
            return own;
        }
        double spread = law.interval(0.5).width();
        return spread > 0 && Double.isFinite(spread)
                ? new LineAxis(law.median(), spread, null)
                : new LineAxis(0, 1, null);
    }

    /** The chart of a Student t law located at 0. */
    Chart student(LogitBeta kernel, double scale) {
        return new Student(kernel.copy(), origin, unit, scale * Math.sqrt(2 * kernel.a()));
    }

    @Override
    public Axis centredOn(Continuous law) {
        return around(law);
    }

    @Override
    public Axis movedTo(Continuous law) {
        return moved != null && law.axis().orElse(null) instanceof LineAxis own
                ? new LineAxis(own.origin, unit, null)
                : this;
    }

    @Override
    public Chart chart(Continuous law) {
        return law.axis().orElse(null) instanceof LineAxis own && own.moved != null
                ? own.moved.apply(new LineAxis(origin - own.origin, unit, null))
                : PlainChart.unlessMixed(law, this);
    }

    @Override
    public double position(Continuous law) {
        return around(law).origin;
    }

    @Override
    public double width(Continuous law) {
        return around(law).unit;
    }

    @Override
    public double midway(double y1, double y2) {
        return asinhOfRatio(timesSinh(unit, y1) / 2 + timesSinh(unit, y2) / 2, unit);
    }

    @Override
    public double value(double y) {
        return origin + timesSinh(unit, y);
    }

    @Override
    public double coordinate(double x) {
        return asinhOfRatio(x - origin, unit);
    }

    @Override
    public double logStretch(double y) {
        return Math.log(unit) + Logs.logCosh(y);
    }

    @Override
    public double plus(double y, double amount) {
        return rescale(y, amount, unit, unit);
    }

    /** asinh((offset + from sinh y) / to), even where its parts overflow. */
    private static double rescale(double y, double offset, double from, double to) {
        double x = offset + timesSinh(from, y);
        return Double.isFinite(x) ? asinhOfRatio(x, to) : y + Math.signum(y) * Logs.ratio(from, to);
    }

    private static double timesSinh(double factor, double y) {
        return Math.abs(y) < 700 ? factor * Logs.sinh(y) : Math.copySign(Logs.timesExp(factor / 2, Math.abs(y)), y);
    }

    private static double asinhOfRatio(double x, double unit) {
        return Double.isFinite(x / unit) ? Logs.asinh(x / unit) : Math.copySign(Logs.ratio(Math.abs(x), unit / 2), x);
    }

    /** A Student t, whose kernel variable T has reach sinh(T / 2) = offset + unit sinh y. */
    private record Student(LogitBeta kernel, double offset, double unit, double reach) implements Chart {
        @Override
        public double logDensity(double y) {
            double half = rescale(y, offset, unit, reach);
            return kernel.logDensity(2 * half) + logSlope(y, half);
        }

        @Override
        public Tail tail(double y, boolean lower) {
            double sinh = Logs.sinh(y);
            double inner = (offset + unit * sinh) / reach;
            // Short of overflow, the square of the slope saves the five logarithms and exponentials of logSlope.
            double ratio = unit / reach;
            double square = ratio * ratio * ((1 + sinh * sinh) / (1 + inner * inner));
            boolean isInRange = square > 1e-100 && square < 1e100 && ratio > 1e-100;
            double half = isInRange ? Logs.asinh(inner) : rescale(y, offset, unit, reach);
            Tail own = kernel.tail(2 * half, lower);
            double logSlope = isInRange ? Logs.LOG_2 + Math.log(square) / 2 : logSlope(y, half);
            return new Tail(own.logProbability(), own.logDensity() + logSlope);
        }

        /** log dT/dy. Where sinh overflows, T / 2 is y plus a constant, so the slope is 2. */
        private double logSlope(double y, double half) {
            return Logs.LOG_2
                    + (Math.abs(y) > 1500 ? 0 : Logs.ratio(unit, reach) + (Logs.logCosh(y) - Logs.logCosh(half)));
        }

        @Override
        public double landmark(double widths) {
            return rescale(widths * kernel.width() / 2, -offset, reach, unit);
        }
    }
}
