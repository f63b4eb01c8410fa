package dev.conjugate.core.model;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.ImproperException;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.summary.RateSummary;
import dev.conjugate.core.value.Value;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A Gamma(shape, rate) belief about one positive parameter. Data adds its events to the shape and its exposure to the
 * rate; the models differ only in what a row counts as.
 *
 * @param <M> the model itself
 */
public abstract class GammaPrior<S extends RateSummary<S>, M extends GammaPrior<S, M>> extends Value
        implements Conjugate<S> {
    private static final long serialVersionUID = 1L;

    private final GammaState state;

    GammaPrior(GammaState state) {
        this.state = state;
    }

    /**
     * What sets one model apart from the others.
     *
     * @param lacking the data that the reference prior needs before its posterior is proper
     */
    record Kind<M>(Function<GammaState, M> create, String parameter, String lacking) {}

    abstract Kind<M> kind();

    final String lacksEventOrTime() {
        return shape() > 0 ? "a time above 0" : "at least one event that is not censored";
    }

    /** The state, for anything that needs it to be proper. */
    final GammaState proper() {
        if (!isProper()) {
            throw new ImproperException(kind().lacking);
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
        return kind().create.apply(state.plus(data.events(), data.exposure()));
    }

    @Override
    public final double logEvidence(S data) {
        return Evidence.ofRate(proper().shape(), rate(), data.events(), data.exposure(), data.peakLogLikelihood());
    }

    @Override
    public final boolean isProper() {
        return state.isProper();
    }

    @Override
    public final M discount(double keep, Conjugate<S> original) {
        GammaPrior<S, M> first = Discount.sameModel(this, original);
        return kind().create.apply(state.blend(new Discount(keep), first.state, 0));
    }

    @Override
    public final List<Marginal> marginals() {
        return List.of(Marginal.of(kind().parameter, proper().law()));
    }

    @Override
    public final void fill(UniformRandomProvider rng, double[][] columns, int count) {
        proper().law().fill(rng, columns[0], count);
    }

    @Override
    public final Map<String, Object> state() {
        return stateOf("shape", shape(), "rate", rate());
    }
}
