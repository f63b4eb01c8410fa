package dev.conjugate.core.hierarchy;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.distribution.Discrete;
import dev.conjugate.core.hierarchy.count.CountFamily;
import dev.conjugate.core.hierarchy.count.CountFamily.Shapes;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.model.BetaBinomial;
import dev.conjugate.core.summary.Trials;
import java.util.Map;
import java.util.Optional;

/**
 * Probabilities of success that are alike: successes ~ Binomial(trials, p), each group's p ~ Beta(mu / tau^2,
 * (1 - mu) / tau^2), and mu ~ Beta(alpha, beta).
 */
public final class HierarchicalBinomial extends CountHierarchy<Trials> {
    private static final long serialVersionUID = 1L;

    public HierarchicalBinomial(double alpha, double beta, ScalePrior scalePrior) {
        this(new BetaBinomial(alpha, beta), scalePrior, Grouped.trials().summary());
    }

    private HierarchicalBinomial(BetaBinomial mu, ScalePrior scalePrior, Grouped<Trials> groups) {
        super(CountFamily.BINOMIAL, new Shapes(mu.alpha(), mu.beta()), scalePrior, groups);
    }

    /** With the prior Beta(1/2, 1/2) for mu, which is proper. */
    public static HierarchicalBinomial reference(ScalePrior scalePrior) {
        return new HierarchicalBinomial(
                BetaBinomial.reference(), scalePrior, Grouped.trials().summary());
    }

    @JsonCreator
    public static HierarchicalBinomial restore(Map<String, ?> state) {
        return SavedState.read(
                state,
                s -> new HierarchicalBinomial(
                        BetaBinomial.restore(s.number("alpha"), s.number("beta")),
                        ScalePrior.restore(s.part("scalePrior")),
                        Grouped.restore(s.part("groups"), Grouped.trials())));
    }

    @Override
    public HierarchicalBinomial update(Grouped<Trials> data) {
        return (HierarchicalBinomial) updated(data);
    }

    @Override
    HierarchicalBinomial withGroups(Grouped<Trials> all) {
        return new HierarchicalBinomial(new BetaBinomial(prior.a(), prior.b()), scalePrior(), all);
    }

    /** The successes in further trials of a group that has been seen. */
    public Discrete predictive(String label, long trials) {
        return furtherRow(label, (double) Checks.nonNegative("trials", trials));
    }

    /** The successes in the trials of a new group. */
    public Discrete newGroupPredictive(long trials) {
        return firstRow((double) Checks.nonNegative("trials", trials));
    }

    @Override
    public Optional<BetaBinomial> newGroupPrior() {
        return nearestShapes().map(law -> new BetaBinomial(law.a(), law.b()));
    }

    @Override
    public String groupParameter() {
        return "p";
    }

    @Override
    Map<String, Object> muState() {
        return stateOf("alpha", prior.a(), "beta", prior.b());
    }

    @Override
    Shapes shapes(Trials summary) {
        return new Shapes((double) summary.successes(), (double) summary.failures());
    }

    @Override
    double peakLogLikelihood(Trials summary) {
        return summary.peakLogLikelihood();
    }
}
