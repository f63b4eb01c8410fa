package dev.conjugate.core.math;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/** The probability that one Beta variable exceeds another, which gives the tails of the Beta mixtures of counts. */
public final class Exceedance {
    /** How far the log of the integrand falls before the rest is negligible. */
    private static final double FALL = 38;

    private Exceedance() {}

    /** log P(X &gt; Y) for the independent Beta variables behind the two laws, to full relative precision near 0. */
    public static double log(LogitBeta x, LogitBeta y) {
        double direct = integral(x, y);
        return direct < -0.01 ? direct : Logs.complement(integral(y, x));
    }

    private static double integral(LogitBeta x, LogitBeta y) {
        // Against the density of the narrower law, the tail of the other is a smooth factor.
        boolean overX = x.curvature() >= y.curvature();
        double shift = y.atOdds(x.a(), x.b());
        DoubleUnaryOperator integrand =
                overX ? t -> x.logDensity(t) + y.logBelow(t + shift) : t -> y.logDensity(t) + x.logAbove(t - shift);
        return logIntegral(integrand, Math.min(x.width(), y.width()));
    }

    /** log of the integral of exp(f) for a concave f, whose peak is sought from 0 in steps that start at {@code scale}. */
    private static double logIntegral(DoubleUnaryOperator f, double scale) {
        // Far from their modes the laws bend much more sharply than at them. So the steps double until they bracket the
        // peak, and then halve until f is nearly level over one of them.
        double peak = 0;
        double top = f.applyAsDouble(peak);
        double width = scale;
        for (boolean bracketed = false; ; width *= bracketed ? 0.5 : 2) {
            double left = f.applyAsDouble(peak - width);
            double right = f.applyAsDouble(peak + width);
            if (Math.max(left, right) > top) {
                peak += left > right ? -width : width;
                top = Math.max(left, right);
            } else if (width > scale || top - Math.min(left, right) > 2 + 100 * Math.ulp(top)) {
                bracketed = true;
            } else {
                break;
            }
        }
        return logIntegralAround(f, peak, width);
    }

    private static double logIntegralAround(DoubleUnaryOperator f, double peak, double width) {
        double top = f.applyAsDouble(peak);
        DoubleStream.Builder breakpoints = DoubleStream.builder().add(peak);
        for (int side = -1; side <= 1; side += 2) {
            double distance = width;
            do {
                distance *= 2;
                breakpoints.add(peak + side * distance);
            } while (f.applyAsDouble(peak + side * distance) > top - FALL);
        }
        double noise = Math.ulp(top);
        if (noise > 1) {
            return top;
        }
        double area = Quadrature.integrate(
                t -> Math.exp(f.applyAsDouble(t) - top),
                breakpoints.build().sorted().toArray(),
                1e-9 + 100 * noise,
                0);
        return Math.min(0, top + Math.log(area));
    }
}
