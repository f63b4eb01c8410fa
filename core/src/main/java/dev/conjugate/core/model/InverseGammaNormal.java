package dev.conjugate.core.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.Conjugate;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.InverseGamma;
import dev.conjugate.core.distribution.StudentT;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.summary.Deviations;
import dev.conjugate.core.value.Value;
import java.util.List;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * The variance of Normal data of known mean, with variance ~ InverseGamma(shape, scale). This is {@link GammaNormal}
 * for the reciprocal: the scale here is the rate there.
 */
public final class InverseGammaNormal extends Value implements Conjugate<Deviations> {
    private static final long serialVersionUID = 1L;

    private final GammaNormal reciprocal;

    public InverseGammaNormal(double shape, double scale) {
        this(new GammaNormal(shape, Checks.positive("scale", scale)));
    }

    private InverseGammaNormal(GammaNormal reciprocal) {
        this.reciprocal = reciprocal;
    }

    /** The improper prior 1 / variance. */
    public static InverseGammaNormal reference() {
        return new InverseGammaNormal(GammaNormal.reference());
    }

    /** A saved belief, which may be improper. */
    public static InverseGammaNormal restore(double shape, double scale) {
        return new InverseGammaNormal(GammaNormal.restore(shape, Checks.nonNegative("scale", scale)));
    }

    @JsonCreator
    public static InverseGammaNormal restore(Map<String, ?> state) {
        return SavedState.read(state, s -> restore(s.number("shape"), s.number("scale")));
    }

    public double shape() {
        return reciprocal.shape();
    }

    public double scale() {
        return reciprocal.rate();
    }

    public InverseGamma variance() {
        return reciprocal.proper().reciprocalLaw();
    }

    /** The next value. */
    public StudentT predictive(double mean) {
        return reciprocal.predictive(mean);
    }

    @Override
    public InverseGammaNormal update(Deviations data) {
        return new InverseGammaNormal(reciprocal.update(data));
    }

    @Override
    public double logEvidence(Deviations data) {
        return reciprocal.logEvidence(data);
    }

    @Override
    public boolean isProper() {
        return reciprocal.isProper();
    }

    @Override
    public InverseGammaNormal discount(double keep, Conjugate<Deviations> original) {
        return new InverseGammaNormal(reciprocal.discount(keep, Discount.sameModel(this, original).reciprocal));
    }

    @Override
    public List<Marginal> marginals() {
        return List.of(Marginal.of("variance", variance()));
    }

    @Override
    public void fill(UniformRandomProvider rng, double[][] columns, int count) {
        variance().fill(rng, columns[0], count);
    }

    @Override
    public Map<String, Object> state() {
        return stateOf("shape", shape(), "scale", scale());
    }
}
