package dev.conjugate.core.model;

import dev.conjugate.core.Conjugate;
import dev.conjugate.core.Digits;
import dev.conjugate.core.Reducer;
import dev.conjugate.core.Summary;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A model as the shared tests see it. Hyperparameters, rows and parameter values are all arrays of numbers.
 *
 * @param ordinary the hyperparameters of a proper prior, as {@code prior} takes them
 * @param restore saves a belief as its hyperparameters and restores it
 * @param logDensity of a belief at a value of the parameters, from an independent library
 * @param logLikelihood of a row at a value of the parameters, from an independent library
 * @param logPredictive of a row under a belief, from the model's predictive law
 */
@SuppressWarnings("ArrayRecordComponent") // never compared or changed
record Family<S extends Summary<S>, A extends Reducer<S>, M extends Conjugate<S>>(
        M reference,
        Function<double[], M> prior,
        double[] ordinary,
        Function<M, double[]> hyperparameters,
        Function<M, M> restore,
        Supplier<A> accumulator,
        Adder<A> adder,
        Function<UniformRandomProvider, double[]> randomRow,
        ToDoubleBiFunction<M, double[]> logDensity,
        ToDoubleBiFunction<double[], double[]> logLikelihood,
        ToDoubleBiFunction<M, double[]> logPredictive) {

    interface Adder<A> {
        void add(A accumulator, double[] row, long repeat);
    }

    M ordinaryPrior() {
        return prior.apply(ordinary);
    }

    List<double[]> rows(UniformRandomProvider rng, int count) {
        return Stream.generate(() -> randomRow.apply(rng)).limit(count).toList();
    }

    S summary(List<double[]> rows) {
        A all = accumulator.get();
        rows.forEach(row -> adder.add(all, row, 1));
        return all.summary();
    }

    @SuppressWarnings("unchecked") // every model narrows the return type to its own
    M update(M belief, S data) {
        return (M) belief.update(data);
    }

    @SuppressWarnings("unchecked") // as for update
    M discount(M belief, double keep, M original) {
        return (M) belief.discount(keep, original);
    }

    void assertSame(M actual, M expected) {
        Digits.assertClose(hyperparameters.apply(actual), hyperparameters.apply(expected), 1e-10);
    }

    @Override
    public String toString() {
        return reference.getClass().getSimpleName();
    }
}
