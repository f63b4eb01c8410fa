package dev.conjugate.cli.result;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.conjugate.cli.input.DataRead;
import dev.conjugate.cli.series.GroupedRows;
import dev.conjugate.cli.series.History;
import dev.conjugate.cli.series.PriorFile;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.SavedForm;
import dev.conjugate.validation.catalogue.Update;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The result of {@code update --by}. Its JSON is the file that {@link PriorFile} reads.
 *
 * @param prior what a new group starts from
 * @param continued the number of groups that started from a saved posterior instead
 * @param rankedBy the model's first parameter; empty if no group can be ranked yet
 * @param caution how the ranking could mislead
 * @param undivided all the groups, unless they are compared within strata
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
        Optional<String> caution,
        @JsonUnwrapped Experiment experiment,
        @JsonUnwrapped Optional<Stratum> undivided,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Stratum> strata) {

    private static final String RANKS_MEDIANS =
            "log-normal ranks medians, which can pick the arm with less revenue; normal-gamma ranks means";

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

    public static GroupsResult of(
            Belief prior,
            DataRead read,
            History history,
            List<GroupedRows.Updated> updated,
            Questions questions,
            Experiment experiment) {
        List<Update> updates =
                updated.stream().flatMap(stratum -> stratum.updates().stream()).toList();
        // Groups are answered as they are written, and a bad question must be refused before any of them is.
        questions.check(updates);
        Comparator<String> order = orderOfPairs(updated);
        List<Stratum> strata = AllCores.map(updated, stratum -> Stratum.of(stratum, questions, experiment, order));
        boolean isDivided = history.within().isPresent();
        return new GroupsResult(
                isDivided ? PriorFile.WITH_STRATA : SavedForm.version(prior),
                Setting.of(prior, read),
                questions.level(),
                history,
                prior,
                read.rows(),
                updated.stream().mapToInt(GroupedRows.Updated::saved).sum(),
                updates.stream()
                        .findFirst()
                        .map(update -> update.marginals().get(0).name()),
                Baseline.ranksLogMedians(prior.model()) ? Optional.of(RANKS_MEDIANS) : Optional.empty(),
                experiment,
                isDivided ? Optional.empty() : Optional.of(strata.get(0)),
                isDivided ? strata : List.of());
    }

    /** One order for all strata of two groups, so that their contrasts all point the same way. */
    private static Comparator<String> orderOfPairs(List<GroupedRows.Updated> strata) {
        Map<String, Integer> places = new HashMap<>();
        strata.stream()
                .filter(stratum -> stratum.labels().size() == 2)
                .flatMap(stratum -> stratum.labels().stream())
                .forEach(label -> places.putIfAbsent(label, places.size()));
        return Comparator.comparingInt(label -> places.getOrDefault(label, 0));
    }

    public List<Stratum> allStrata() {
        return undivided.map(List::of).orElse(strata);
    }

    /** The number of groups that are ranked. */
    public int size() {
        return allStrata().stream().mapToInt(stratum -> stratum.groups().size()).sum();
    }

    /** The groups that are not ranked, each named with its stratum. */
    public List<String> notRanked() {
        return allStrata().stream()
                .flatMap(stratum -> stratum.waiting().stream().map(group -> stratum.titleOf(group.name())))
                .toList();
    }

    /** What lifts are shares of. */
    public String liftedQuantity() {
        return Baseline.ranksLogMedians(setting.model()) ? "the median" : rankedBy.orElseThrow();
    }

    /** Sets every group against its baseline now, on all cores, so that a refusal comes before any output. */
    public void compareAll() {
        List<Supplier<Optional<Versus>>> comparisons = new ArrayList<>();
        for (Stratum stratum : allStrata()) {
            stratum.groups()
                    .baseline()
                    .ifPresent(base -> IntStream.range(0, stratum.groups().size())
                            .forEach(group -> comparisons.add(() -> base.versus(group))));
        }
        AllCores.map(comparisons, Supplier::get);
    }
}
