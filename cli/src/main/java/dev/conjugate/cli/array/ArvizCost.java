package dev.conjugate.cli.array;

import dev.conjugate.validation.score.Cost;
import io.jhdf.HdfFile;
import io.jhdf.api.Dataset;
import java.lang.reflect.Array;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Finds the time and the gradients of a run in ArviZ's groups. */
final class ArvizCost {
    private ArvizCost() {}

    static Cost of(HdfFile root) throws Damage {
        OptionalDouble seconds = Stream.of("posterior", "sample_stats", "")
                .flatMap(name -> HdfNodes.group(root, name).stream())
                .flatMap(group -> HdfNodes.attribute(group, "sampling_time").stream())
                // NetCDF stores a number as a scalar or as an array of one.
                .map(value -> value.getClass().isArray() && Array.getLength(value) == 1 ? Array.get(value, 0) : value)
                .filter(Number.class::isInstance)
                .mapToDouble(value -> ((Number) value).doubleValue())
                .findFirst();
        double warmUp = steps(root, "warmup_sample_stats");
        return new Cost(
                seconds,
                Cost.Clock.ARVIZ,
                OptionalDouble.of(steps(root, "sample_stats") + warmUp),
                OptionalDouble.empty(),
                warmUp == 0);
    }

    /** Zero if the group does not record them. */
    private static double steps(HdfFile root, String group) throws Damage {
        Optional<Dataset> steps = HdfNodes.group(root, group)
                .flatMap(statistics -> HdfNodes.child(statistics, "n_steps", Dataset.class))
                .filter(dataset -> HdfValues.obstacle(dataset).isEmpty());
        double[] sum = {0};
        if (steps.isPresent()) {
            HdfValues.checkStored(steps.get(), steps.get().getDimensions(), root.size());
            HdfValues.scan(steps.get(), steps.get().getDimensions(), (index, value) -> sum[0] += value);
        }
        return sum[0];
    }
}
