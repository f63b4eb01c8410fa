package dev.conjugate.core.model;

import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.distribution.InverseGamma;
import dev.conjugate.core.distribution.StudentT;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.RateKernel;
import dev.conjugate.core.math.Rows;
import java.io.Serializable;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * The shape and rate of a Gamma belief, proper or not. It is the whole state of the models with a Gamma prior, and the
 * part of the Normal models' state that concerns the spread, where reference priors start from a negative shape.
 */
record GammaState(double shape, double rate) implements Serializable {
    /** The reference prior 1 / parameter. */
    static final GammaState EMPTY = new GammaState(0, 0);

    /** Below this shape a Gamma draw can underflow although the sd made from it is in range. */
    private static final double TINY_SHAPE = 0.1;

    /** @param rateName "rate", or "scale" where the belief is about the reciprocal */
    static GammaState proper(double shape, String rateName, double rate) {
        return new GammaState(Checks.positive("shape", shape), Checks.positive(rateName, rate));
    }

    /** @param leastShape that of the model's reference prior, or less */
    static GammaState restore(double shape, double leastShape, String rateName, double rate) {
        if (Checks.finite("shape", shape) < leastShape) {
            throw Checks.failure("shape", "at least " + Checks.show(leastShape), shape);
        }
        return new GammaState(shape, Checks.nonNegative(rateName, rate));
    }

    boolean isProper() {
        return shape > 0 && rate > 0;
    }

    GammaState plus(double events, double exposure) {
        double newRate = exposure == 0 ? rate : checkedRate(rate + exposure, events);
        return new GammaState(Rows.finiteSum("shape and events", shape + events), newRate);
    }

    /** Returns a posterior's rate or scale. It must be finite, and its average per event must not underflow. */
    static double checkedRate(double rate, double events) {
        if (rate < Double.MIN_NORMAL * Math.max(1, events)) {
            throw new IllegalArgumentException(
                    "the posterior's rate or scale underflows: give the data in another unit");
        }
        return Rows.finiteSum("the prior's and the data's rate or scale", rate);
    }

    /** @param halfSquares what the distance between the two beliefs' means adds to the rate */
    GammaState blend(Discount discount, GammaState original, double halfSquares) {
        return new GammaState(
                discount.blend(shape, original.shape),
                Rows.finiteSum("the rates or scales", discount.blend(rate, original.rate) + halfSquares));
    }

    /** The log evidence of Normal errors, given their number and half the sum of their squares. */
    double logEvidenceOfErrors(long count, double halfSquares) {
        double peak = RateKernel.peak(0.5 * count, halfSquares) - count * Logs.HALF_LOG_2_PI;
        return Evidence.ofRate(shape, rate, 0.5 * count, halfSquares, peak);
    }

    Gamma law() {
        return Gamma.ofShapeRate(shape, rate);
    }

    InverseGamma reciprocalLaw() {
        return InverseGamma.ofShapeScale(shape, rate);
    }

    /** The law of a Normal variable whose sd is {@code multiple} over the square root of this Gamma one. */
    StudentT mixedNormal(double location, double multiple) {
        return StudentT.of(2 * shape, location, multiple * (Math.sqrt(rate) / Math.sqrt(shape)));
    }

    /** Draws the standard deviation that goes with this precision. */
    void fillSd(UniformRandomProvider rng, double[] out, int count) {
        if (shape < TINY_SHAPE) {
            law().fillLog(rng, out, count);
            for (int i = 0; i < count; i++) {
                out[i] = Math.exp(-0.5 * out[i]);
            }
        } else {
            Gamma.ofShapeRate(shape, 1).fill(rng, out, count);
            double unit = Math.sqrt(rate);
            for (int i = 0; i < count; i++) {
                out[i] = unit / Math.sqrt(out[i]);
            }
        }
    }
}
