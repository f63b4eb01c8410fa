package dev.conjugate.core.hierarchy;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.conjugate.core.distribution.Discrete;
import dev.conjugate.core.hierarchy.count.CountFamily;
import dev.conjugate.core.hierarchy.count.CountFamily.Shapes;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.SavedState;
import dev.conjugate.core.model.GammaPoisson;
import dev.conjugate.core.summary.Counts;
import java.util.Map;
import java.util.Optional;

/**
 * Rates of events that are alike: count ~ Poisson(lambda exposure), each group's lambda is Gamma with mean mu and standard
 * deviation mu tau, and mu ~ Gamma(shape, rate).
 */
public final class HierarchicalPoisson extends CountHierarchy<Counts> {
    private static final long serialVersionUID = 1L;

    public HierarchicalPoisson(double shape, double rate, ScalePrior scalePrior) {
        this(new GammaPoisson(shape, rate), scalePrior, Grouped.counts().summary());
    }

    private HierarchicalPoisson(GammaPoisson mu, ScalePrior scalePrior, Grouped<Counts> groups) {
        super(CountFamily.POISSON, new Shapes(mu.shape(), mu.rate()), scalePrior, groups);
    }

    /**
     * With the improper prior mu^-1/2. No data makes this posterior proper: the likelihood of G groups falls like
     * mu^(-G / tau^2), which is too slow wherever tau^2 is above 2 G. So it refuses every answer, and says why.
     */
    public static HierarchicalPoisson reference(ScalePrior scalePrior) {
        return new HierarchicalPoisson(
                GammaPoisson.reference(), scalePrior, Grouped.counts().summary());
    }

    @JsonCreator
    public static HierarchicalPoisson restore(Map<String, ?> state) {
        return SavedState.read(
                state,
                s -> new HierarchicalPoisson(
                        GammaPoisson.restore(s.number("shape"), s.number("rate")),
                        ScalePrior.restore(s.part("scalePrior")),
                        Grouped.restore(s.part("groups"), Grouped.counts())));
    }

    @Override
    public HierarchicalPoisson update(Grouped<Counts> data) {
        return (HierarchicalPoisson) updated(data);
    }

    @Override
    HierarchicalPoisson withGroups(Grouped<Counts> all) {
        return new HierarchicalPoisson(GammaPoisson.restore(prior.a(), prior.b()), scalePrior(), all);
    }

    /** The count over a further exposure of a group that has been seen. */
    public Discrete predictive(String label, double exposure) {
        return furtherRow(label, Checks.nonNegative("exposure", exposure));
    }

    /** The count over an exposure of a new group. */
    public Discrete newGroupPredictive(double exposure) {
        return firstRow(Checks.nonNegative("exposure", exposure));
    }

    @Override
    public Optional<GammaPoisson> newGroupPrior() {
        return nearestShapes().map(law -> new GammaPoisson(law.a(), law.b()));
    }

    @Override
    public String groupParameter() {
        return "lambda";
    }

    @Override
    Map<String, Object> muState() {
        return stateOf("shape", prior.a(), "rate", prior.b());
    }

    @Override
    Shapes shapes(Counts summary) {
        return new Shapes(summary.events(), summary.exposure());
    }

    @Override
    double peakLogLikelihood(Counts summary) {
        return summary.peakLogLikelihood();
    }
}
