package dev.conjugate.cli.answer;

import dev.conjugate.core.decision.Contrast;
import dev.conjugate.core.decision.Goal;
import dev.conjugate.core.decision.Ranking;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Interval;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Update;
import dev.conjugate.validation.row.InputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The posterior of each group, ranked by the model's first parameter.
 *
 * @param prior what a new group starts from
 * @param saved the number of groups that started from a saved posterior instead
 * @param waiting the groups that are left out of the ranking
 * @param contrasts for exactly two groups, the second against the first; otherwise none
 */
public record Groups(
        Belief prior,
        int saved,
        List<String> labels,
        List<Update> updates,
        List<Waiting> waiting,
        Goal goal,
        Ranking ranking,
        List<Gap> contrasts) {
    /**
     * The difference or the ratio of two groups' parameters.
     *
     * @param kind {@code difference} or {@code ratio}
     * @param formula such as {@code B - A}
     */
    public record Gap(String kind, String formula, double median, Interval interval) {
        private static Gap of(String kind, String formula, Contrast law, double level) {
            return new Gap(kind, formula, law.median(), law.interval(level));
        }
    }

    public static Groups rank(Start start, GroupedRows.Updated updated, Goal goal, double level) {
        if (updated.updates().isEmpty()) {
            throw new InputException("there are no rows, and so no groups to compare");
        }
        List<String> labels = updated.labels();
        List<Update> updates = updated.updates();
        List<Continuous> laws = updates.stream()
                .map(update -> update.marginals().get(0).law().orElseThrow())
                .toList();
        List<Gap> contrasts = new ArrayList<>();
        if (laws.size() == 2) {
            Continuous first = laws.get(0);
            Continuous second = laws.get(1);
            contrasts.add(Gap.of(
                    "difference", labels.get(1) + " - " + labels.get(0), Contrast.difference(second, first), level));
            if (first.getSupportLowerBound() >= 0) {
                contrasts.add(
                        Gap.of("ratio", labels.get(1) + " / " + labels.get(0), Contrast.ratio(second, first), level));
            }
        }
        return new Groups(
                start.prior(),
                updated.saved(),
                labels,
                updates,
                updated.waiting(),
                goal,
                Ranking.of(laws, goal),
                contrasts);
    }

    public int size() {
        return labels.size();
    }

    /** The name of the parameter that the groups are ranked by. */
    public String parameter() {
        return updates.get(0).marginals().get(0).name();
    }

    /** The groups' positions, best first. */
    public List<Integer> order() {
        return IntStream.range(0, size())
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(group -> -ranking.probabilityBest(group))
                        .thenComparingDouble(ranking::expectedLoss))
                .toList();
    }
}
