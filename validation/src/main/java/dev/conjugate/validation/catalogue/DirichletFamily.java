package dev.conjugate.validation.catalogue;

import dev.conjugate.core.model.DirichletMultinomial;
import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.model.Priors;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.validation.pivot.Reference;
import dev.conjugate.validation.pivot.References;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A Dirichlet, whose hyperparameters are named after the user's categories. */
record DirichletFamily() implements Family<DirichletMultinomial> {
    /** A prior of that many categories, c1, c2 and so on. */
    static String prior(int categories, IntToDoubleFunction concentration) {
        return IntStream.range(0, categories)
                .mapToObj(k -> "c" + (k + 1) + "=" + concentration.applyAsDouble(k))
                .collect(Collectors.joining(","));
    }

    @Override
    public List<String> names() {
        return List.of("red", "green", "...");
    }

    @Override
    public DirichletMultinomial create(Hyperparameters given) {
        return new DirichletMultinomial(given.names(), given.numbers());
    }

    @Override
    public DirichletMultinomial restore(Hyperparameters given) {
        return DirichletMultinomial.restore(given.names(), given.numbers());
    }

    @Override
    public Hyperparameters describe(DirichletMultinomial belief) {
        return Hyperparameters.of(belief.categories(), belief.concentrations());
    }

    @Override
    public Target density(DirichletMultinomial belief) {
        return Priors.dirichlet(belief.concentrations());
    }

    @Override
    public Reference reference(DirichletMultinomial belief, Optional<Spread> spread) {
        return References.dirichlet(belief.marginals(), belief.concentrations());
    }

    @Override
    public Examples examples() {
        return new Examples(
                prior(3, k -> 2 + k), prior(3, k -> 0.01), prior(3, k -> k == 0 ? 1e6 : 100), a -> prior(3, k -> a));
    }

    @Override
    public DirichletMultinomial including(DirichletMultinomial belief, List<String> categories) {
        return belief.including(categories);
    }
}
