package dev.conjugate.validation.catalogue;

import dev.conjugate.core.model.MultivariateNormal;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.model.Priors;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.validation.pivot.Reference;
import dev.conjugate.validation.pivot.References;
import java.util.List;
import java.util.Optional;

/** The Normal-inverse-Wishart prior of these variables. */
record WishartFamily(List<String> variables) implements Family<MultivariateNormal> {
    private static final String ROOT = "scaleRoot";

    @Override
    public List<String> names() {
        return List.of("mean", "kappa", "df", "scale");
    }

    @Override
    public MultivariateNormal create(Hyperparameters given) {
        given.expect(names(), ROOT);
        int d = variables.size();
        return new MultivariateNormal(
                variables,
                given.vector("mean", d),
                given.number("kappa"),
                given.number("df"),
                given.matrix("scale", d));
    }

    @Override
    public MultivariateNormal restore(Hyperparameters given) {
        given.expect(names(), ROOT);
        int d = variables.size();
        return given.root("scale", ROOT, d)
                .map(root -> MultivariateNormal.restoreFromRoot(
                        variables, given.vector("mean", d), given.number("kappa"), given.number("df"), root))
                .orElseGet(() -> create(given));
    }

    @Override
    public Hyperparameters describe(MultivariateNormal belief) {
        return Hyperparameters.of(
                List.of("mean", "kappa", "df", "scale", ROOT),
                List.<Object>of(belief.mean(), belief.kappa(), belief.df(), belief.scale(), belief.scaleRoot()));
    }

    @Override
    public Target density(MultivariateNormal belief) {
        return Priors.normalInverseWishart(belief.mean(), belief.kappa(), belief.df(), belief.scaleRoot());
    }

    @Override
    public Reference reference(MultivariateNormal belief, Optional<Spread> spread) {
        return References.normalInverseWishart(
                belief.marginals(), belief.mean(), belief.kappa(), belief.df(), belief.scaleRoot());
    }

    @Override
    public Examples examples() {
        int d = variables.size();
        return new Examples(
                "mean=1,kappa=0.5,df=" + (d + 7) + ",scale=4",
                "mean=0,kappa=1e-6,df=" + (d - 0.99) + ",scale=0.001",
                "mean=-300,kappa=1e4,df=1e4,scale=1",
                a -> "mean=1,kappa=0.5,df=" + (d - 1 + 2 * a) + ",scale=4");
    }
}
