package dev.conjugate.sampling.model;

import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;

/** constant + a log p + b log(1 - p). */
final class BetaKernel extends Kernel {
    private final double a;
    private final double b;
    private final double constant;

    BetaKernel(double a, double b, double constant) {
        super(Support.UNIT, 2 * Math.abs(constant));
        this.a = a;
        this.b = b;
        this.constant = constant;
    }

    @Override
    public void addLogDensity(Points points, double[] logDensity) {
        double[] log = points.log(0);
        double[] logComplement = points.logComplement(0);
        for (int i = 0, n = points.size(); i < n; i++) {
            logDensity[i] += a * log[i] + b * logComplement[i] + constant;
        }
    }
}
