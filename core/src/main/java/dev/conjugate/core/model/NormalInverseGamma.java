package dev.conjugate.core.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.distribution.StudentT;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.summary.Moments;
import java.util.Map;

/** The mean and variance of Normal data: mu ~ Normal(mean, variance / kappa), with variance ~ InverseGamma(shape, scale). */
public final class NormalInverseGamma extends NormalPrior<Moments, NormalInverseGamma> {
    private static final long serialVersionUID = 1L;

    public NormalInverseGamma(double mean, double kappa, double shape, double scale) {
        this(NormalState.proper(mean, kappa, shape, "scale", scale));
    }

    NormalInverseGamma(NormalState state) {
        super(state);
    }

    /** The improper prior that is flat in mu and in the log variance. */
    public static NormalInverseGamma reference() {
        return new NormalInverseGamma(NormalState.REFERENCE);
    }

    /** A saved belief, which may be improper. */
    public static NormalInverseGamma restore(double mean, double kappa, double shape, double scale) {
        return new NormalInverseGamma(NormalState.restore(mean, kappa, shape, "scale", scale));
    }

    @JsonCreator
    public static NormalInverseGamma restore(Map<String, ?> state) {
        return SavedState.read(
                state, s -> restore(s.number("mean"), s.number("kappa"), s.number("shape"), s.number("scale")));
    }

    public double scale() {
        return state.precision().rate();
    }

    /** The next value. */
    public StudentT predictive() {
        return predictive(1);
    }

    /** The mean of the next n values. */
    public StudentT predictive(long n) {
        return proper().meanPlusError(1.0 / Checks.positive("n", n));
    }

    /** The joint log density; negative infinity unless the variance is positive and finite. */
    public double logDensity(double mu, double variance) {
        double reciprocal = toNormalGamma().logDensity(mu, 1 / variance);
        return reciprocal == Double.NEGATIVE_INFINITY ? reciprocal : reciprocal - 2 * Math.log(variance);
    }

    /** The same belief about mu and the precision 1 / variance. The scale here is the rate there. */
    public NormalGamma toNormalGamma() {
        return new NormalGamma(state);
    }

    @Override
    Kind<Moments, NormalInverseGamma> kind() {
        return new Kind<>(NormalInverseGamma::new, data -> data, "scale");
    }
}
