package dev.conjugate.core.model;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.ImproperException;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.Summary;
import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.summary.Trials;
import dev.conjugate.core.value.Value;
import java.util.List;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A Beta(alpha, beta) belief about a probability of success. Data adds its successes to alpha and its failures to beta;
 * the models differ only in when a row stops.
 *
 * @param <M> the model itself
 */
public abstract class BetaPrior<S extends Summary<S>, M extends BetaPrior<S, M>> extends Value implements Conjugate<S> {
    private static final long serialVersionUID = 1L;

    private final double alpha;
    private final double beta;

    BetaPrior(double alpha, double beta) {
        this.alpha = alpha;
        this.beta = Checks.positive("beta", beta);
        Checks.finite("alpha + beta", alpha + beta);
    }

    /** The same model in another state. */
    abstract M with(double newAlpha, double newBeta);

    /** The data as binomial rows, whose likelihood is the same up to a constant. */
    abstract Trials trials(S data);

    abstract double peakLogLikelihood(S data);

    public final double alpha() {
        return alpha;
    }

    public final double beta() {
        return beta;
    }

    public final Beta p() {
        requireProper();
        return Beta.of(alpha, beta);
    }

    final void requireProper() {
        if (!isProper()) {
            throw new ImproperException("at least one success");
        }
    }

    @Override
    public final M update(S data) {
        return with(alpha + trials(data).successes(), beta + trials(data).failures());
    }

    @Override
    public final double logEvidence(S data) {
        requireProper();
        long[] counts = {trials(data).successes(), trials(data).failures()};
        return peakLogLikelihood(data) + Evidence.ofShares(new double[] {alpha, beta}, counts);
    }

    @Override
    public final boolean isProper() {
        return alpha > 0;
    }

    @Override
    public final M discount(double keep, Conjugate<S> original) {
        var discount = new Discount(keep);
        BetaPrior<S, M> first = Discount.sameModel(this, original);
        return with(discount.blend(alpha, first.alpha), discount.blend(beta, first.beta));
    }

    @Override
    public final List<Marginal> marginals() {
        return List.of(Marginal.of("p", p()));
    }

    @Override
    public final void fill(UniformRandomProvider rng, double[][] columns, int count) {
        p().fill(rng, columns[0], count);
    }

    @Override
    public final Map<String, Object> state() {
        return stateOf("alpha", alpha, "beta", beta);
    }
}
