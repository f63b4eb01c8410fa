package dev.conjugate.sampling.model;

import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;
import org.apache.commons.numbers.core.Sum;
import org.apache.commons.numbers.gamma.LogGamma;

/**
 * constant + power log x - rate x, where log x is the support's last coordinate: a positive parameter, or a precision. It
 * is evaluated about its peak, where each part is small.
 */
final class GammaKernel extends Kernel {
    private final int coordinate;
    private final double power;
    private final double rate;
    private final double logAnchor;
    private final double anchor;
    private final double atAnchor;

    GammaKernel(Support support, double power, double rate, double constant) {
        super(support, Math.abs(constant) + Math.abs(power) * (2 + Math.abs(logPeak(power, rate))));
        this.coordinate = support.dimension() - 1;
        this.power = power;
        this.rate = rate;
        logAnchor = logPeak(power, rate);
        anchor = power > 0 ? Math.exp(logAnchor) : 0;
        atAnchor = Sum.of(constant)
                .addProduct(power, logAnchor)
                .addProduct(-rate, anchor)
                .getAsDouble();
    }

    /** log(rate^shape / Gamma(shape)), without the cancellation of two terms of size shape log shape. */
    static double logNormaliser(double shape, double rate) {
        if (shape < 100) {
            return shape * Math.log(rate) - LogGamma.value(shape);
        }
        double inverse = 1 / shape;
        double stirling = inverse * (1.0 / 12 - inverse * inverse * (1.0 / 360 - inverse * inverse / 1260));
        return shape * (Math.log(rate / shape) + 1) + 0.5 * (Math.log(shape) - LOG_TWO_PI) - stirling;
    }

    @Override
    public void addLogDensity(Points points, double[] logDensity) {
        double[] log = points.coordinate(coordinate);
        if (rate == 0) {
            BlockMath.addLinear(atAnchor, power, log, logAnchor, logDensity, points.size());
        } else {
            addBothParts(log, points.exponential(coordinate), logDensity, points.size());
        }
    }

    private void addBothParts(double[] log, double[] x, double[] logDensity, int count) {
        for (int i = 0; i < count; i++) {
            logDensity[i] += atAnchor + (power * (log[i] - logAnchor) - rate * (x[i] - anchor));
        }
    }

    private static double logPeak(double power, double rate) {
        return power > 0 && rate > 0 ? Math.log(power / rate) : 0;
    }
}
