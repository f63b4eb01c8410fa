package dev.conjugate.core.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.distribution.NegativeBinomial;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.summary.Counts;
import java.util.Map;

/** A rate of events: count ~ Poisson(lambda exposure), with lambda ~ Gamma(shape, rate). */
public final class GammaPoisson extends GammaPrior<Counts, GammaPoisson> {
    private static final long serialVersionUID = 1L;

    private static final GammaState REFERENCE = new GammaState(0.5, 0);

    public GammaPoisson(double shape, double rate) {
        this(GammaState.proper(shape, "rate", rate));
    }

    private GammaPoisson(GammaState state) {
        super(state);
    }

    /** The improper prior lambda^-1/2. */
    public static GammaPoisson reference() {
        return new GammaPoisson(REFERENCE);
    }

    /** A saved belief, which may be improper. */
    public static GammaPoisson restore(double shape, double rate) {
        return new GammaPoisson(GammaState.restore(shape, 0, "rate", rate));
    }

    @JsonCreator
    public static GammaPoisson restore(Map<String, ?> state) {
        return SavedState.read(state, s -> restore(s.number("shape"), s.number("rate")));
    }

    public Gamma lambda() {
        return proper().law();
    }

    /** The count over a further exposure. */
    public NegativeBinomial predictive(double exposure) {
        return NegativeBinomial.ofOdds(proper().shape(), rate(), Checks.nonNegative("exposure", exposure));
    }

    @Override
    Kind<GammaPoisson> kind() {
        return new Kind<>(GammaPoisson::new, "lambda", "a row with a positive exposure");
    }
}
