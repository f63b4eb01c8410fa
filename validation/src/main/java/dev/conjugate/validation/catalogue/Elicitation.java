package dev.conjugate.validation.catalogue;

import dev.conjugate.validation.row.InputException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Finds the hyperparameters of a law L that is given by its mean and sd, or by two quantiles such as q5 and q95. */
record Elicitation<L>(BiFunction<Double, Double, L> ofMeanSd, Quantiles<L> ofQuantiles, Function<L, double[]> numbers) {
    private static final String QUANTILE = "q\\d+(\\.\\d+)?";

    @FunctionalInterface
    interface Quantiles<L> {
        L of(double p1, double x1, double p2, double x2);
    }

    /** Empty if the prior is not given in one of these ways. */
    Optional<double[]> solve(Hyperparameters given) {
        List<String> names = given.names();
        if (Set.copyOf(names).equals(Set.of("mean", "sd"))) {
            return Optional.of(numbers.apply(ofMeanSd.apply(given.number("mean"), given.number("sd"))));
        }
        if (names.size() != 2 || !names.stream().allMatch(name -> name.matches(QUANTILE))) {
            return Optional.empty();
        }
        List<String> rising = names.stream()
                .sorted(Comparator.comparingDouble(Elicitation::probability))
                .toList();
        String low = rising.get(0);
        String high = rising.get(1);
        if (!(probability(low) > 0 && probability(high) < 1 && given.number(low) < given.number(high))) {
            throw new InputException(
                    low + " must be less than " + high + ", and both percentages lie between 0 and 100");
        }
        return Optional.of(numbers.apply(
                ofQuantiles.of(probability(low), given.number(low), probability(high), given.number(high))));
    }

    private static double probability(String name) {
        return Double.parseDouble(name.substring(1)) / 100;
    }
}
