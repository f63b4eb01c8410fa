package dev.conjugate.cli.result;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.conjugate.cli.series.GroupedRows;
import dev.conjugate.core.decision.Ranking;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.validation.row.Wording;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Groups that are compared with each other: those with one value of the {@code --within} column, or else all of them.
 *
 * @param name that value; empty without {@code --within}
 * @param waiting the groups that are left out of the ranking
 * @param contrasts for exactly two groups, the difference and perhaps the ratio of one to the baseline
 * @param noControl why the groups are not set against the control that was asked for
 * @param noRatio why the comparisons lack a ratio
 */
public record Stratum(
        @JsonIgnore String name,
        Standings groups,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<GroupsResult.Waiting> waiting,
        @JsonUnwrapped List<Gap> contrasts,
        Optional<String> noControl,
        Optional<String> noRatio)
        implements Named {

    /** The {@code difference} or {@code ratio} of the parameters of two groups. */
    public record Gap(
            @JsonIgnore String name,
            List<String> of,
            @JsonUnwrapped Versus.Extent extent) implements Named {}

    /** Without a control, {@code order} decides which of two groups is the baseline. */
    static Stratum of(
            GroupedRows.Updated updated, Questions questions, Experiment experiment, Comparator<String> order) {
        List<String> labels = updated.labels();
        Optional<Baseline> baseline = experiment
                .control()
                .or(() -> labels.size() == 2 ? labels.stream().min(order) : Optional.empty())
                .filter(labels::contains)
                .map(label -> new Baseline(updated, label, experiment, questions.level()));
        List<Continuous> laws =
                updated.updates().stream().map(GroupedRows::rankedLaw).toList();
        var groups = new Standings(
                labels,
                updated.updates(),
                laws.isEmpty() ? null : Ranking.of(laws, experiment.goal()),
                questions,
                baseline,
                experiment.control().isPresent());
        return new Stratum(
                updated.stratum(),
                groups,
                updated.others().stream().map(GroupsResult.Waiting::of).toList(),
                baseline.filter(base -> labels.size() == 2)
                        .map(base -> gaps(labels, base))
                        .orElse(List.of()),
                experiment
                        .control()
                        .filter(control -> baseline.isEmpty())
                        .map(control -> "the control " + Wording.quote(control)
                                + (updated.has(control) ? " has too few data" : " has no rows") + " yet"),
                baseline.filter(base -> labels.size() > 1).flatMap(Baseline::noRatio));
    }

    /** A label or contrast, with the name of this stratum if it has one. */
    public String titleOf(String label) {
        return name.isEmpty() ? label : name + ": " + label;
    }

    private static List<Gap> gaps(List<String> labels, Baseline baseline) {
        int other = 1 - labels.indexOf(baseline.label());
        Versus versus = baseline.versus(other).orElseThrow();
        List<String> of = List.of(labels.get(other), baseline.label());
        return Stream.concat(
                        Stream.of(new Gap("difference", of, versus.difference())),
                        versus.ratio().map(ratio -> new Gap("ratio", of, ratio)).stream())
                .toList();
    }
}
