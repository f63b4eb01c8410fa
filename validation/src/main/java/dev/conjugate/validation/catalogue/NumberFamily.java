package dev.conjugate.validation.catalogue;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.validation.pivot.Reference;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A family whose hyperparameters are a few numbers, passed around in the order of their names. */
record NumberFamily<M>(
        List<String> names,
        Function<double[], M> constructor,
        Function<double[], M> restorer,
        Function<M, double[]> numbers,
        Function<double[], Target> prior,
        BiFunction<M, Optional<Spread>, Reference> referee,
        Optional<Elicitation<?>> elicitation,
        Family.Examples examples)
        implements Family<M> {

    @Override
    public M create(Hyperparameters hyperparameters) {
        Optional<double[]> elicited = elicitation.flatMap(way -> way.solve(hyperparameters));
        return constructor.apply(elicited.orElseGet(() -> inOrder(hyperparameters)));
    }

    @Override
    public M restore(Hyperparameters hyperparameters) {
        return restorer.apply(inOrder(hyperparameters));
    }

    @Override
    public Hyperparameters describe(M belief) {
        return Hyperparameters.of(names, numbers.apply(belief));
    }

    @Override
    public Target density(M belief) {
        return prior.apply(numbers.apply(belief));
    }

    @Override
    public Reference reference(M belief, Optional<Spread> spread) {
        return referee.apply(belief, spread);
    }

    private double[] inOrder(Hyperparameters hyperparameters) {
        hyperparameters.expect(names);
        return names.stream().mapToDouble(hyperparameters::number).toArray();
    }
}
