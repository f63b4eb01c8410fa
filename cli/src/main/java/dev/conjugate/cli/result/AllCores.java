package dev.conjugate.cli.result;

import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.parallel.OrderedTasks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Works through a list on all cores. Unlike a parallel stream it throws the first failure, with its message intact. */
final class AllCores {
    private AllCores() {}

    static <T, R> List<R> map(List<T> items, Function<T, R> work) {
        List<R> results = new ArrayList<>();
        OrderedTasks.run(
                items.size(), Chunks.allCores(), () -> index -> work.apply(items.get((int) index)), results::add);
        return results;
    }
}
