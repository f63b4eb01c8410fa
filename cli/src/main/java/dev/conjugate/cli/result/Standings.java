package dev.conjugate.cli.result;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.conjugate.core.decision.Ranking;
import dev.conjugate.sampling.parallel.Chunks;
import dev.conjugate.sampling.parallel.OrderedTasks;
import dev.conjugate.validation.catalogue.Update;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The ranked groups. A group's answer is worked out only when it is shown, so that memory never holds them all.
 *
 * @param ranking null if there are no groups
 * @param hasControl whether the user named the baseline
 */
public record Standings(
        List<String> labels,
        List<Update> updates,
        @Nullable Ranking ranking,
        Questions questions,
        Optional<Baseline> baseline,
        boolean hasControl) {
    /** A thread answers groups with about so many parameters in all before it hands them on. */
    private static final int BATCH_PARAMETERS = 256;

    /** The parameters of all batches that wait their turn. Each takes up to 2 kB, and all an eighth of the heap. */
    private static final long MOST_WAITING = Runtime.getRuntime().maxMemory() >> 14;

    /** Fewer groups are still shared among the threads, in about so many batches. */
    private static final int LEAST_BATCHES = 32;

    /** Fewer groups than this are not worth starting threads for. */
    private static final int MANY = 16;

    /** One group. Of two groups, one has {@code versusBaseline} even if no control is named. */
    public record Standing(
            @JsonIgnore String name,
            @JsonUnwrapped Answer answer,
            double probabilityBest,
            double expectedLoss,
            Optional<Versus> versusControl,
            @JsonIgnore Optional<Versus> versusBaseline)
            implements Named {}

    public int size() {
        return labels.size();
    }

    /** Answers and converts the groups on all cores, a batch at a time, and hands the batches on in order. */
    public <T> void forEachBatch(Function<List<Standing>, T> convert, Consumer<T> action) {
        int parameters = updates.isEmpty() ? 1 : updates.get(0).marginals().size();
        long waitingGroups = MOST_WAITING / parameters;
        int cores = size() < MANY ? 1 : Chunks.allCores();
        int threads = (int) Math.max(1, Math.min(cores, waitingGroups / OrderedTasks.mostPending(1)));
        long fitting = Math.min(BATCH_PARAMETERS / parameters, waitingGroups / OrderedTasks.mostPending(threads));
        int batch = (int) Math.max(1, Math.min(fitting, size() / LEAST_BATCHES));
        OrderedTasks.run(
                (size() + batch - 1) / batch,
                threads,
                () -> index ->
                        convert.apply(standings((int) index * batch, Math.min(size(), ((int) index + 1) * batch))),
                action);
    }

    private List<Standing> standings(int from, int to) {
        return IntStream.range(from, to).mapToObj(this::standing).toList();
    }

    /** The positions of at most so many groups, best first. */
    List<Integer> best(int most) {
        return IntStream.range(0, size())
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(group -> -ranked().probabilityBest(group))
                        .thenComparingDouble(group -> ranked().expectedLoss(group)))
                .limit(most)
                .toList();
    }

    Standing standing(int group) {
        Answer answer = questions.answer(updates.get(group));
        Optional<Versus> versus = baseline.flatMap(base -> base.versus(group));
        return new Standing(
                labels.get(group),
                answer,
                ranked().probabilityBest(group),
                ranked().expectedLoss(group),
                hasControl ? versus : Optional.empty(),
                versus);
    }

    private Ranking ranked() {
        return Objects.requireNonNull(ranking);
    }
}
