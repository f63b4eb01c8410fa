package dev.conjugate.core.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.Marginal;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.distribution.Normal;
import dev.conjugate.core.distribution.StudentT;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.summary.Moments;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * The mean mu and precision t of Normal data, and the Normal-Gamma distribution in its own right:
 * Normal(mu | mean, variance 1 / (kappa t)) Gamma(t | shape, rate).
 *
 * <p>The marginal moments and modes are those of {@link #mu()} and {@link #precision()}. Mu and t are uncorrelated, but
 * not independent.
 */
public final class NormalGamma extends NormalPrior<Moments, NormalGamma> {
    private static final long serialVersionUID = 1L;

    public NormalGamma(double mean, double kappa, double shape, double rate) {
        this(NormalState.proper(mean, kappa, shape, "rate", rate));
    }

    NormalGamma(NormalState state) {
        super(state);
    }

    /** The improper prior that is flat in mu and in the log variance. */
    public static NormalGamma reference() {
        return new NormalGamma(NormalState.REFERENCE);
    }

    /** A saved belief, which may be improper. */
    public static NormalGamma restore(double mean, double kappa, double shape, double rate) {
        return new NormalGamma(NormalState.restore(mean, kappa, shape, "rate", rate));
    }

    @JsonCreator
    public static NormalGamma restore(Map<String, ?> state) {
        return SavedState.read(
                state, s -> restore(s.number("mean"), s.number("kappa"), s.number("shape"), s.number("rate")));
    }

    public double rate() {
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

    /** The conditional law of mu, whose variance 1 / (kappa t) is not the marginal variance of {@link #mu()}. */
    public Normal muGivenPrecision(double t) {
        return Normal.of(proper().mean(), 1 / (Math.sqrt(kappa()) * Math.sqrt(Checks.positive("precision", t))));
    }

    /** The joint density. */
    public double density(double mu, double t) {
        return Math.exp(logDensity(mu, t));
    }

    /** The joint log density; negative infinity unless t is positive and finite. */
    public double logDensity(double mu, double t) {
        Gamma precision = precision();
        if (t <= 0 || t == Double.POSITIVE_INFINITY) {
            return Double.NEGATIVE_INFINITY;
        }
        return muGivenPrecision(t).logDensity(mu) + precision.logDensity(t);
    }

    /**
     * Where the joint density peaks: t = (shape - 1/2) / rate, which is not the marginal mode (shape - 1) / rate. Empty
     * for a shape of at most 1/2, where the density is greatest all along t = 0.
     */
    public Optional<Point> jointMode() {
        return proper().precision().shape() > 0.5
                ? Optional.of(new Point(mean(), (shape() - 0.5) / rate()))
                : Optional.empty();
    }

    /** The same belief about mu and the variance 1 / t. The rate here is the scale there. */
    public NormalInverseGamma toNormalInverseGamma() {
        return new NormalInverseGamma(state);
    }

    @Override
    public List<Marginal> marginals() {
        return List.of(Marginal.of("mu", mu()), Marginal.of("precision", precision()));
    }

    @Override
    public void fill(UniformRandomProvider rng, double[][] columns, int count) {
        super.fill(rng, columns, count);
        double[] spread = columns[1];
        for (int i = 0; i < count; i++) {
            spread[i] = 1 / spread[i];
        }
    }

    @Override
    Kind<Moments, NormalGamma> kind() {
        return new Kind<>(NormalGamma::new, data -> data, "rate");
    }

    /** A value of both parameters. */
    public record Point(double mu, double precision) {}
}
