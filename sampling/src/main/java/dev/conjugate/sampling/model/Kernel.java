package dev.conjugate.sampling.model;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.support.Support;

/** A term of a log density. */
abstract class Kernel implements Target {
    static final double LOG_TWO_PI = Math.log(2 * Math.PI);

    private final Support support;
    private final double magnitude;

    /** @param magnitude the size of the parts that cancel in it near its peak */
    Kernel(Support support, double magnitude) {
        this.support = support;
        this.magnitude = magnitude;
    }

    @Override
    public final Support support() {
        return support;
    }

    @Override
    public final double roundingError() {
        return 2 * Math.ulp(1.0) * magnitude;
    }

    @Override
    public final boolean hasOneMode() {
        return true;
    }

    static void addConstant(double constant, double[] logDensity, int count) {
        if (constant != 0) {
            BlockMath.affine(constant, 1, logDensity, logDensity, count);
        }
    }
}
