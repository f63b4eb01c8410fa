package dev.conjugate.core.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.distribution.BetaBinomialLaw;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.summary.Trials;
import java.util.Map;

/** A probability of success: successes ~ Binomial(trials, p), with p ~ Beta(alpha, beta). */
public final class BetaBinomial extends BetaPrior<Trials, BetaBinomial> {
    private static final long serialVersionUID = 1L;

    public BetaBinomial(double alpha, double beta) {
        super(Checks.positive("alpha", alpha), beta);
    }

    /** Beta(1/2, 1/2), which is proper. */
    public static BetaBinomial reference() {
        return new BetaBinomial(0.5, 0.5);
    }

    /** A saved belief. Every belief of this model is proper. */
    public static BetaBinomial restore(double alpha, double beta) {
        return new BetaBinomial(alpha, beta);
    }

    @JsonCreator
    public static BetaBinomial restore(Map<String, ?> state) {
        return SavedState.read(state, s -> restore(s.number("alpha"), s.number("beta")));
    }

    /** The successes in further trials. */
    public BetaBinomialLaw predictive(long trials) {
        return BetaBinomialLaw.of(trials, alpha(), beta());
    }

    @Override
    BetaBinomial with(double alpha, double beta) {
        return new BetaBinomial(alpha, beta);
    }

    @Override
    Trials trials(Trials data) {
        return data;
    }

    @Override
    double peakLogLikelihood(Trials data) {
        return data.peakLogLikelihood();
    }
}
