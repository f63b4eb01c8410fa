package dev.conjugate.sampling.model;

import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.support.Points;
import dev.conjugate.sampling.support.Support;

/** constant + the sum of powers[k] log x[k]. */
final class PowerKernel extends Kernel {
    private final double[] powers;
    private final double constant;

    /** @param magnitude the size of the sum near its peak */
    PowerKernel(Support support, double[] powers, double constant, double magnitude) {
        super(support, 2 * Math.abs(magnitude));
        this.powers = powers;
        this.constant = constant;
    }

    @Override
    public void addLogDensity(Points points, double[] logDensity) {
        for (int k = 0; k < powers.length; k++) {
            BlockMath.addMultiple(powers[k], points.log(k), logDensity, points.size());
        }
        addConstant(constant, logDensity, points.size());
    }
}
