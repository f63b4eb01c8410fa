package dev.conjugate.validation.score;

import dev.conjugate.validation.battery.Accuracy;
import dev.conjugate.validation.battery.Judgement;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;

/**
 * One run of a sampler on a problem, judged on its own.
 *
 * @param drawsPerChain as many as were asked for
 * @param alpha its part of the bench's false-alarm level
 */
public record Round(
        long seed, long drawsPerChain, double alpha, Judgement judgement, Optional<Accuracy> accuracy, Cost cost) {
    /** The effective draws for each unit of one of the costs, such as {@code Cost::gradients}, if both are known. */
    public OptionalDouble effectivePer(Function<Cost, OptionalDouble> unit) {
        return unit.apply(cost).stream()
                .flatMap(spent -> accuracy.stream().mapToDouble(known -> known.effectiveDraws() / spent))
                .findAny();
    }
}
