package dev.conjugate.sampling.model;

import dev.conjugate.sampling.math.BlockMath;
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
        BlockMath.addLinear(constant, a, points.log(0), 0, logDensity, points.size());
        BlockMath.addMultiple(b, points.logComplement(0), logDensity, points.size());
    }
}
