package dev.conjugate.core.decision;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Normal;
import dev.conjugate.core.distribution.StudentT;
import dev.conjugate.core.math.LogitBeta;
import dev.conjugate.core.math.LogitBeta.Tail;
import dev.conjugate.core.math.Logs;

/** The axis of laws on the whole line: x = origin + unit sinh y, linear near the origin and logarithmic far from it. */
record LineAxis(double origin, double unit) implements Axis {
    static LineAxis around(Continuous reference) {
        if (reference instanceof StudentT t) {
            return new LineAxis(t.location(), t.scale() * Math.sqrt(Math.min(1, t.df())));
        }
        if (reference instanceof Normal normal) {
            return new LineAxis(normal.mean(), normal.sd());
        }
        double spread = reference.interval(0.5).width();
        return spread > 0 && Double.isFinite(spread) ? new LineAxis(reference.median(), spread) : new LineAxis(0, 1);
    }

    @Override
    public Axis centredOn(Continuous law) {
        return around(law);
    }

    @Override
    public Spot spot(Continuous law) {
        LineAxis own = around(law);
        return new Spot(law, own.origin, own.unit);
    }

    @Override
    public double midway(double y1, double y2) {
        return asinhOfRatio(timesSinh(unit, y1) / 2 + timesSinh(unit, y2) / 2, unit);
    }

    @Override
    public Chart chart(Continuous law) {
        // Moving a law to the origin keeps the digits of data with a large offset.
        if (law instanceof StudentT t) {
            double reach = t.scale() * Math.sqrt(t.df());
            return new Student(new LogitBeta(t.df() / 2, t.df() / 2), origin - t.location(), unit, reach);
        }
        if (law instanceof Normal normal) {
            return new PlainChart(Normal.of(Chart.held(normal.mean() - origin), normal.sd()), new LineAxis(0, unit));
        }
        return new PlainChart(law, this);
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
        return Math.abs(y) < 700 ? factor * Math.sinh(y) : Math.copySign(Logs.timesExp(factor / 2, Math.abs(y)), y);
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
            double half = rescale(y, offset, unit, reach);
            Tail own = kernel.tail(2 * half, lower);
            return new Tail(own.logProbability(), own.logDensity() + logSlope(y, half));
        }

        /** log dT/dy. Beyond all doubles T / 2 is y and a constant, and the other terms would cancel. */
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
