package dev.conjugate.core.model;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.ImproperException;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.summary.RateSummary;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * A Gamma(shape, rate) belief about one positive parameter. Data adds its events to the shape and its exposure to the
 * rate; the models differ only in what a row counts as.
 *
 * @param <M> the model itself
 */
public abstract class GammaPrior<S extends RateSummary<S>, M extends GammaPrior<S, M>> implements Conjugate<S> {
    private static final long serialVersionUID = 1L;

    private final GammaState state;

    GammaPrior(GammaState state) {
        this.state = state;
    }

    /** The same model in another state. */
    abstract M with(GammaState newState);

    /** The data that the reference prior needs before its posterior is proper. */
    abstract String lacking();

    String parameterName() {
        return "lambda";
    }

    /** The state, for anything that needs it to be proper. */
    final GammaState proper() {
        if (!isProper()) {
            throw new ImproperException(lacking());
        }
        return state;
    }

    public final double shape() {
        return state.shape();
    }

    public final double rate() {
        return state.rate();
    }

    @Override
    public final M update(S data) {
        return with(state.plus(data.likelihood().events(), data.likelihood().exposure()));
    }

    @Override
    public final double logEvidence(S data) {
        return proper().logEvidence(data.likelihood());
    }

    @Override
    public final boolean isProper() {
        return state.isProper();
    }

    @Override
    public final M discount(double keep, Conjugate<S> original) {
        GammaPrior<S, M> first = Discount.sameModel(this, original);
        return with(state.blend(new Discount(keep), first.state, 0));
    }

    @Override
    public final List<Marginal> marginals() {
        return List.of(Marginal.of(parameterName(), proper().law()));
    }

    @Override
    public final void fill(UniformRandomProvider rng, double[][] columns, int count) {
        proper().law().fill(rng, columns[0], count);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof GammaPrior<?, ?> that && getClass() == that.getClass() && state.equals(that.state);
    }

    @Override
    public final int hashCode() {
        return state.hashCode();
    }

    @Override
    public final String toString() {
        return getClass().getSimpleName() + "[shape=" + shape() + ", rate=" + rate() + "]";
    }
}
