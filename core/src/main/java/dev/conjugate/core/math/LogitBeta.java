package dev.conjugate.core.math;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * The law of T = logit X - log(a / b) for X ~ Beta(a, b), through which every Beta, Gamma and Student t tail is found.
 *
 * <p>T has its mode at 0 and a log-concave density. Doubles resolve it at any shape, since it is small when the shapes
 * are huge, and moderate where X would underflow or round to 1. One shape may be infinite: with b infinite T is
 * log(G / a) for G ~ Gamma(a), and with a infinite it is -log(G / b) for G ~ Gamma(b).
 */
public final class LogitBeta implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int MAX_STEPS = 2000;

    private final double a;
    private final double b;
    private final double shareA;
    private final double shareB;
    private final double curvature;
    private final double logPeak;
    // Built on first use. A race is harmless, because the series is immutable.
    private transient @Nullable TemmeSeries series;

    /** Both shapes must be positive, and at least one finite. */
    public LogitBeta(double a, double b) {
        this.a = a;
        this.b = b;
        shareA = 1 / (1 + b / a);
        shareB = 1 / (1 + a / b);
        curvature = Math.min(a, b) * Math.max(shareA, shareB);
        logPeak = 0.5 * Math.log(curvature)
                - Logs.HALF_LOG_2_PI
                + SaddlePoint.stirlingRemainder(a + b)
                - (SaddlePoint.stirlingRemainder(a) + SaddlePoint.stirlingRemainder(b));
    }

    private LogitBeta(LogitBeta other) {
        a = other.a;
        b = other.b;
        shareA = other.shareA;
        shareB = other.shareB;
        curvature = other.curvature;
        logPeak = other.logPeak;
    }

    /** The same law for passing use, so that this one, which may be one of very many, need not keep a series. */
    public LogitBeta copy() {
        return new LogitBeta(this);
    }

    /** The shape that governs the lower tail. */
    public double a() {
        return a;
    }

    /** The shape that governs the upper tail. */
    public double b() {
        return b;
    }

    /** a b / (a + b): minus the second derivative of the log density at the mode. */
    public double curvature() {
        return curvature;
    }

    /** Where the log density bends most: close to the mode, except that a small shape moves it far out. */
    public double knee() {
        return Math.log((1 + 1 / a) / (1 + 1 / b));
    }

    /** The scale of the finest feature of the density. */
    public double width() {
        return Math.min(1, 1 / Math.sqrt(curvature));
    }

    /** The value of T at which X / (1 - X) is {@code successes / failures}. Both shapes must be finite. */
    public double atOdds(double successes, double failures) {
        return Logs.ratio(successes, b, failures, a);
    }

    /** The log density of T at its mode. */
    public double logPeak() {
        return logPeak;
    }

    /** The log density of T. */
    public double logDensity(double t) {
        return logDensity(point(t));
    }

    /** log P(T &le; t). */
    public double logBelow(double t) {
        return logTail(point(t), 1);
    }

    /** log P(T &gt; t). */
    public double logAbove(double t) {
        return logTail(point(t), -1);
    }

    /** The log of a tail, and the log density at its edge. */
    public record Tail(double logProbability, double logDensity) {}

    /** The tail below t if {@code lower}, else the one above. It costs no more than the tail's probability alone. */
    public Tail tail(double t, boolean lower) {
        Point at = point(t);
        return new Tail(logTail(at, lower ? 1 : -1), logDensity(at));
    }

    /** The t with P(T &le; t) = p. */
    public double quantileBelow(double p) {
        return quantile(p, 1);
    }

    /** The t with P(T &gt; t) = p. */
    public double quantileAbove(double p) {
        return quantile(p, -1);
    }

    private double quantile(double p, int side) {
        return p > 0.5 ? quantile(1 - p, -side) : new TailInverse(this, p, side).solve();
    }

    /** (b - a) / (a + b), also where one shape is infinite. */
    double asymmetry() {
        return shareB - shareA;
    }

    /** X, 1 - X, b X and a (1 - X) at some t, each without cancellation; the slope and the fall of the log density. */
    record Point(double t, double x, double y, double bx, double ay, double slope, double deviance) {}

    Point point(double t) {
        double distance = Math.abs(t);
        double small = Math.exp(-distance);
        double gap = Math.copySign(distance < 0.5 ? Logs.expm1(-distance) : small - 1, -t);
        boolean above = t > 0;
        double up = above ? 1 : small;
        double down = above ? small : 1;
        double norm = shareA * up + shareB * down;
        double scaled = curvature / norm;
        double slope = scaled * gap;
        double deviance = Double.isInfinite(slope)
                ? Double.POSITIVE_INFINITY
                : deviance(a, -slope, Math.min(t, 0), norm) + deviance(b, slope, Math.min(-t, 0), norm);
        return new Point(t, shareA * up / norm, shareB * down / norm, scaled * up, scaled * down, slope, deviance);
    }

    double logDensity(Point at) {
        return logPeak - at.deviance;
    }

    /** The deviance of a shape from its expected value, shape + excess = shape exp(exponent) / norm. */
    private static double deviance(double shape, double excess, double exponent, double norm) {
        if (Math.abs(excess) < 0.5 * shape) {
            return Double.isInfinite(shape) ? 0 : -shape * Logs.log1pMinusX(excess / shape);
        }
        return excess - shape * (exponent - Math.log(norm));
    }

    /** The log of the lower tail for side 1, and of the upper for side -1. */
    double logTail(Point at, int side) {
        double logDensity = logDensity(at);
        if (curvature >= TemmeSeries.MIN_CURVATURE && 2 * at.deviance <= TemmeSeries.MAX_Z * TemmeSeries.MAX_Z) {
            double z = Math.copySign(Math.sqrt(2 * at.deviance), at.t);
            return Math.log(StandardNormal.below(side * z) - side * Math.exp(logDensity) * series().at(z));
        }
        if (logDensity == Double.NEGATIVE_INFINITY) {
            return side * at.t < 0 ? logDensity : 0;
        }
        // The fraction for the lower tail converges quickly while X < (a + 1) / (a + b + 2).
        boolean lower = at.slope > (shareA - shareB) / (1 + 2 / (a + b));
        double fraction = lower ? fraction(a, at.bx, at.x, at.y, at.slope) : fraction(b, at.ay, at.y, at.x, -at.slope);
        double logTail = Math.min(0, logDensity - Math.log(fraction));
        if (logTail > -0.01 && (lower ? a : b) < TinyShape.LIMIT) {
            logTail = lower
                    ? TinyShape.logBelow(a, b, at.x, at.bx, logScaled(at, 1))
                    : TinyShape.logBelow(b, a, at.y, at.ay, logScaled(at, -1));
        }
        return lower == (side > 0) ? logTail : Logs.complement(logTail);
    }

    /** log((b + 1) X) for side 1 and log((a + 1) (1 - X)) for side -1, also where those underflow. */
    private double logScaled(Point at, int side) {
        double own = side > 0 ? shareA : shareB;
        double other = side > 0 ? shareB : shareA;
        return Math.log(curvature + own) - Logs.sum(Math.log(own), Math.log(other) - side * at.t);
    }

    private TemmeSeries series() {
        TemmeSeries known = series;
        if (known == null) {
            known = new TemmeSeries(curvature, asymmetry(), a + b);
            series = known;
        }
        return known;
    }

    /**
     * Density over lower tail, by the continued fraction of DiDonato and Morris (1992), arranged so that either shape
     * may be infinite and summed by Steed's method.
     */
    private static double fraction(double a, double bx, double x, double y, double slope) {
        // Divisions are slow, so each step reuses 1 / (a + 2 m - 1) and (a + m - 1) times that.
        double reciprocal = 1 / (a + 1);
        double share = 1 / (1 + 1 / a);
        double value = (slope + 1) * share;
        double ratio = 0;
        double term = -1;
        for (int m = 1; m < MAX_STEPS; m++) {
            double rest = bx - m * x;
            double w = rest * reciprocal;
            double numerator = m * rest * (x + w) * share;
            reciprocal = 1 / (a + (2 * m + 1));
            share = 1 - (m + 1) * reciprocal;
            double denominator = m + m * w + (slope + 1 + m * (1 + y)) * share;
            double carried = numerator * ratio;
            ratio = 1 / (denominator + carried);
            term *= -(m == 1 ? numerator : carried) * ratio;
            value += term;
            if (!(Math.abs(term) > 1e-16 * value)) {
                break;
            }
        }
        return value;
    }
}
