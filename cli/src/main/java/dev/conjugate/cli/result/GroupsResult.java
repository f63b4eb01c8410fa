package dev.conjugate.cli.result;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.conjugate.cli.input.DataRead;
import dev.conjugate.cli.series.GroupedRows;
import dev.conjugate.cli.series.History;
import dev.conjugate.cli.series.PriorFile;
import dev.conjugate.core.decision.Contrast;
import dev.conjugate.core.decision.Goal;
import dev.conjugate.core.decision.Ranking;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Update;
import dev.conjugate.validation.row.InputException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * The result of {@code update --by}. Its JSON is the file that {@link PriorFile} reads.
 *
 * @param prior what a new group starts from
 * @param continued the number of groups that started from a saved posterior instead
 * @param rankedBy the model's first parameter; empty if no group can be ranked yet
 * @param waiting the groups that are left out of the ranking
 * @param contrasts for exactly two groups, the difference and perhaps the ratio of the second to the first
 */
public record GroupsResult(
        int format,
        @JsonUnwrapped Setting setting,
        double level,
        @JsonUnwrapped History history,
        Belief prior,
        long rows,
        int continued,
        Optional<String> rankedBy,
        boolean lowerIsBetter,
        Standings groups,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Waiting> waiting,
        @JsonUnwrapped List<Gap> contrasts) {

    /**
     * A group whose posterior is still improper. It cannot be ranked, but its data count once more of them come.
     *
     * @param reason what data it lacks
     * @param posterior empty if it says no more than the reference prior
     */
    public record Waiting(@JsonIgnore String name, long rows, String reason, Optional<Belief> posterior)
            implements Named {

        static Waiting of(GroupedRows.Improper group) {
            Belief posterior = group.update().posterior();
            Map<String, Object> own = posterior.hyperparameters().asMap();
            Belief reference = posterior.model().referencePrior().belief();
            // An infinite sd says nothing, and JSON could not hold it.
            boolean holdsEvidence = !own.containsValue(Double.POSITIVE_INFINITY)
                    && !own.equals(reference.hyperparameters().asMap());
            return new Waiting(
                    group.label(),
                    group.update().rows(),
                    group.reason(),
                    Optional.ofNullable(holdsEvidence ? posterior : null));
        }
    }

    /** The {@code difference} or {@code ratio} of the parameters of two groups. */
    public record Gap(@JsonIgnore String name, List<String> of, double median, Interval interval) implements Named {}

    public static GroupsResult of(
            Belief prior, DataRead read, History history, GroupedRows.Updated updated, Questions questions, Goal goal) {
        List<Update> updates = updated.updates();
        if (updates.isEmpty() && updated.others().isEmpty()) {
            throw new InputException("there are no rows, and so no groups to compare");
        }
        // Groups are answered as they are written, and a bad question must be refused before any of them is.
        questions.check(updates);
        List<Continuous> laws = updates.stream()
                .map(update -> update.marginals().get(0).law().orElseThrow())
                .toList();
        return new GroupsResult(
                PriorFile.formatOf(prior),
                Setting.of(prior, read),
                questions.level(),
                history,
                prior,
                read.rows(),
                updated.saved(),
                updates.stream()
                        .findFirst()
                        .map(update -> update.marginals().get(0).name()),
                goal == Goal.LOWEST,
                new Standings(updated.labels(), updates, laws.isEmpty() ? null : Ranking.of(laws, goal), questions),
                updated.others().stream().map(Waiting::of).toList(),
                laws.size() == 2
                        ? contrasts(updated.labels(), laws.get(0), laws.get(1), questions.level())
                        : List.of());
    }

    private static List<Gap> contrasts(List<String> labels, Continuous first, Continuous second, double level) {
        BiFunction<String, Contrast, Gap> gap =
                (name, law) -> new Gap(name, List.of(labels.get(1), labels.get(0)), law.median(), law.interval(level));
        Gap difference = gap.apply("difference", Contrast.difference(second, first));
        return first.getSupportLowerBound() < 0
                ? List.of(difference)
                : List.of(difference, gap.apply("ratio", Contrast.ratio(second, first)));
    }
}
