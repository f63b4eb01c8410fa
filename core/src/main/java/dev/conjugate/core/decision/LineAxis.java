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
            return new LineAxis(t.location(), t.scale());
        }
        if (reference instanceof Normal normal) {
            return new LineAxis(normal.mean(), normal.sd());
        }
        double spread = reference.interval(0.5).width();
        return spread > 0 && Double.isFinite(spread) ? new LineAxis(reference.median(), spread) : new LineAxis(0, 1);
    }

    @Override
    public Chart chart(Continuous law) {
        // Moving a law to the origin keeps the digits of data with a large offset.
        if (law instanceof StudentT t) {
            double reach = t.scale() * Math.sqrt(t.df());
            return new Student(new LogitBeta(t.df() / 2, t.df() / 2), (origin - t.location()) / reach, unit / reach);
        }
        if (law instanceof Normal normal) {
            return new PlainChart(Normal.of(normal.mean() - origin, normal.sd()), new LineAxis(0, unit));
        }
        return new PlainChart(law, this);
    }

    @Override
    public double value(double y) {
        return origin + unit * Math.sinh(y);
    }

    @Override
    public double coordinate(double x) {
        return Logs.asinh((x - origin) / unit);
    }

    @Override
    public double logStretch(double y) {
        return Math.log(unit) + Logs.logCosh(y);
    }

    @Override
    public double plus(double y, double amount) {
        return rescale(y, amount / unit, 1);
    }

    /** asinh(offset + factor sinh y), even where sinh y overflows. */
    private static double rescale(double y, double offset, double factor) {
        double inner = offset + factor * Math.sinh(y);
        return Double.isFinite(inner) ? Logs.asinh(inner) : y + Math.signum(y) * Math.log(factor);
    }

    /** A Student t, whose kernel variable T has sinh(T / 2) = offset + factor sinh y. */
    private record Student(LogitBeta kernel, double offset, double factor) implements Chart {
        @Override
        public double logDensity(double y) {
            double half = rescale(y, offset, factor);
            return kernel.logDensity(2 * half) + logSlope(y, half);
        }

        @Override
        public Tail tail(double y, boolean lower) {
            double half = rescale(y, offset, factor);
            Tail own = kernel.tail(2 * half, lower);
            return new Tail(own.logProbability(), own.logDensity() + logSlope(y, half));
        }

        /** log dT/dy. */
        private double logSlope(double y, double half) {
            return Math.log(2 * factor) + (Logs.logCosh(y) - Logs.logCosh(half));
        }

        @Override
        public double landmark(double widths) {
            return rescale(widths * kernel.width() / 2, -offset / factor, 1 / factor);
        }
    }
}
