package dev.conjugate.core.model;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.ImproperException;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.Summary;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.distribution.InverseGamma;
import dev.conjugate.core.distribution.Normal;
import dev.conjugate.core.distribution.StudentT;
import dev.conjugate.core.summary.Moments;
import dev.conjugate.core.value.Value;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A belief about the mean and spread of Normal data: mu given the variance is Normal(mean, variance / kappa), and the
 * precision is Gamma. After n values with mean xbar and centred squares S:
 *
 * <pre>
 * mean'  = (kappa mean + n xbar) / (kappa + n)
 * kappa' = kappa + n
 * shape' = shape + n / 2
 * rate'  = rate + S / 2 + kappa n (xbar - mean)^2 / (2 (kappa + n))
 * </pre>
 *
 * @param <M> the model itself
 */
public abstract class NormalPrior<S extends Summary<S>, M extends NormalPrior<S, M>> extends Value
        implements Conjugate<S> {
    private static final long serialVersionUID = 1L;

    final NormalState state;

    NormalPrior(NormalState state) {
        this.state = state;
    }

    /** What sets one model apart. The moments are those of the values that are Normal. */
    record Kind<S, M>(Function<NormalState, M> create, Function<S, Moments> moments, String rateName) {}

    abstract Kind<S, M> kind();

    /** The log Jacobian from the values that are Normal to those given. */
    double logJacobian(S data) {
        return 0;
    }

    /** The state, for anything that needs it to be proper. */
    final NormalState proper() {
        if (!isProper()) {
            throw new ImproperException("at least two values that differ");
        }
        return state;
    }

    public final double mean() {
        return state.mean();
    }

    public final double kappa() {
        return state.kappa();
    }

    public final double shape() {
        return state.precision().shape();
    }

    /** The marginal law of mu, whose variance is rate / (kappa (shape - 1)) for a shape above 1. */
    public final StudentT mu() {
        return proper().meanPlusError(0);
    }

    public final Gamma precision() {
        return proper().precision().law();
    }

    public final InverseGamma variance() {
        return proper().precision().reciprocalLaw();
    }

    @Override
    public final M update(S data) {
        return kind().create.apply(state.update(kind().moments.apply(data)));
    }

    @Override
    public final double logEvidence(S data) {
        return proper().logEvidence(kind().moments.apply(data)) + logJacobian(data);
    }

    @Override
    public final boolean isProper() {
        return state.isProper();
    }

    @Override
    public final M discount(double keep, Conjugate<S> original) {
        NormalPrior<S, M> first = Discount.sameModel(this, original);
        return kind().create.apply(state.blend(new Discount(keep), first.state));
    }

    @Override
    public List<Marginal> marginals() {
        return List.of(Marginal.of("mu", mu()), Marginal.of("variance", variance()));
    }

    @Override
    public void fill(UniformRandomProvider rng, double[][] columns, int count) {
        double[] mu = columns[0];
        double[] spread = columns[1];
        proper().precision().fillSd(rng, spread, count);
        Normal.of(0, 1 / Math.sqrt(kappa())).fill(rng, mu, count);
        for (int i = 0; i < count; i++) {
            mu[i] = mean() + mu[i] * spread[i];
            spread[i] *= spread[i];
        }
    }

    @Override
    public final Map<String, Object> state() {
        return stateOf(
                "mean",
                mean(),
                "kappa",
                kappa(),
                "shape",
                shape(),
                kind().rateName,
                state.precision().rate());
    }
}
