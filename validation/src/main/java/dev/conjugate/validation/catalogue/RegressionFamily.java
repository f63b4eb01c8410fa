package dev.conjugate.validation.catalogue;

import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.model.LinearRegression;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.model.Priors;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.validation.pivot.Reference;
import dev.conjugate.validation.pivot.References;
import java.util.List;
import java.util.Optional;

/** The Normal-inverse-Gamma prior of a regression on these predictors. */
record RegressionFamily(List<String> predictors) implements Family<LinearRegression> {
    private static final String ROOT = "kappaRoot";

    @Override
    public List<String> names() {
        return List.of("mean", "kappa", "shape", "scale");
    }

    @Override
    public LinearRegression create(Hyperparameters given) {
        given.expect(names(), ROOT);
        return new LinearRegression(
                predictors,
                given.vector("mean", size()),
                given.matrix("kappa", size()),
                given.number("shape"),
                given.number("scale"));
    }

    @Override
    public LinearRegression restore(Hyperparameters given) {
        given.expect(names(), ROOT);
        return given.root("kappa", ROOT, size())
                .map(root -> LinearRegression.restoreFromRoot(
                        predictors, given.vector("mean", size()), root, given.number("shape"), given.number("scale")))
                .orElseGet(() -> create(given));
    }

    @Override
    public Hyperparameters describe(LinearRegression belief) {
        return Hyperparameters.of(
                List.of("mean", "kappa", "shape", "scale", ROOT),
                List.<Object>of(belief.mean(), belief.kappa(), belief.shape(), belief.scale(), belief.kappaRoot()));
    }

    @Override
    public Target density(LinearRegression belief) {
        return Priors.normalInverseGamma(belief.mean(), belief.kappaRoot(), belief.shape(), belief.scale());
    }

    @Override
    public Reference reference(LinearRegression belief, Optional<Spread> spread) {
        return References.normal(
                belief.marginals().subList(0, size()),
                belief.mean(),
                belief.kappaRoot(),
                Gamma.ofShapeRate(belief.shape(), belief.scale()),
                spread.orElse(Spread.VARIANCE));
    }

    @Override
    public Examples examples() {
        return Families.normalExamples("scale");
    }

    private int size() {
        return predictors.size() + 1;
    }
}
