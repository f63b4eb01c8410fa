package dev.conjugate.core.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.distribution.StudentT;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.summary.Deviations;
import java.util.Map;

/** The precision of Normal data of known mean: x ~ Normal(mean, variance 1 / precision), with precision ~ Gamma(shape, rate). */
public final class GammaNormal extends GammaPrior<Deviations, GammaNormal> {
    private static final long serialVersionUID = 1L;

    public GammaNormal(double shape, double rate) {
        this(GammaState.proper(shape, "rate", rate));
    }

    private GammaNormal(GammaState state) {
        super(state);
    }

    /** The improper prior 1 / precision. */
    public static GammaNormal reference() {
        return new GammaNormal(GammaState.EMPTY);
    }

    /** A saved belief, which may be improper. */
    public static GammaNormal restore(double shape, double rate) {
        return new GammaNormal(GammaState.restore(shape, 0, "rate", rate));
    }

    @JsonCreator
    public static GammaNormal restore(Map<String, ?> state) {
        return SavedState.read(state, s -> restore(s.number("shape"), s.number("rate")));
    }

    public Gamma precision() {
        return proper().law();
    }

    /** The next value. */
    public StudentT predictive(double mean) {
        return proper().mixedNormal(Checks.finite("mean", mean), 1);
    }

    @Override
    Kind<GammaNormal> kind() {
        return new Kind<>(GammaNormal::new, "precision", "at least one x that differs from its mean");
    }
}
