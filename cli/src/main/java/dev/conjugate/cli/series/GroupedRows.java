package dev.conjugate.cli.series;

import dev.conjugate.cli.input.RowConsumer;
import dev.conjugate.core.ImproperException;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Data;
import dev.conjugate.validation.catalogue.Update;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Row;
import dev.conjugate.validation.row.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Reduces rows to a summary for each group, and then updates the saved groups and the new ones. Summaries and saved
 * groups are let go as their posteriors are made, so that they never fill the memory together.
 */
public final class GroupedRows implements RowConsumer {
    /** Every group has a concentration for every category. */
    private static final long MAX_CONCENTRATIONS = 5_000_000;

    private static final double HUGE = 1e100;

    /** The groups that can be ranked, and the others. */
    public record Updated(int saved, List<String> labels, List<Update> updates, List<Improper> others) {}

    /** A group that cannot be ranked yet, and what data it lacks. */
    public record Improper(String label, Update update, String reason) {}

    private final Start start;
    private final List<Data> summaries = new ArrayList<>();

    public GroupedRows(Start start) {
        this.start = start;
    }

    @Override
    public void accept(int index, Row row) {
        if (index == summaries.size()) {
            summaries.add(start.prior().newData());
        }
        summaries.get(index).add(row);
    }

    /**
     * The saved groups, whether they had rows or not, followed by the new ones. It empties the start's groups.
     *
     * @param labels of the groups that had rows, by the index they came with
     * @param mayWait whether a group that cannot be ranked is set aside instead of refused
     */
    public Updated update(List<String> labels, boolean mayWait) {
        List<String> categories = categories();
        Map<String, Belief> saved = start.groups();
        long groups = saved.size()
                + labels.stream().filter(label -> !saved.containsKey(label)).count();
        if (groups * categories.size() > MAX_CONCENTRATIONS) {
            throw new InputException(groups + " groups times " + categories.size()
                    + " categories is more than the limit of " + MAX_CONCENTRATIONS);
        }
        var updated = new Updated(saved.size(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        // A search of these finds a saved group's rows in a tenth of the memory that a map would take.
        int[] sorted = IntStream.range(0, labels.size())
                .boxed()
                .sorted(Comparator.comparing(labels::get))
                .mapToInt(index -> index)
                .toArray();
        List<String> sortedLabels = Arrays.stream(sorted).mapToObj(labels::get).toList();
        Data none = start.prior().newData();
        boolean mayHaveFaded = !start.original().conjugate().isProper();
        for (var each = saved.entrySet().iterator(); each.hasNext(); each.remove()) {
            Map.Entry<String, Belief> group = each.next();
            Belief prior = group.getValue().including(categories);
            int found = Collections.binarySearch(sortedLabels, group.getKey());
            if (found < 0) {
                add(updated, group.getKey(), prior, none, mayHaveFaded);
            } else {
                add(updated, sortedLabels.get(found), prior, summaries.set(sorted[found], none), mayHaveFaded);
            }
        }
        Belief ofNew = start.prior().including(categories);
        for (int index = 0; index < labels.size(); index++) {
            Data rows = summaries.set(index, none);
            if (!rows.equals(none)) {
                add(updated, labels.get(index), ofNew, rows, false);
            }
        }
        if (!updated.others.isEmpty() && !mayWait) {
            Improper first = updated.others.get(0);
            throw new InputException("group " + Wording.quote(first.label) + ": " + first.reason
                    + "; give a proper --prior, or --save FILE to keep this group for later and rank any others");
        }
        return updated;
    }

    private static void add(Updated updated, String label, Belief prior, Data data, boolean mayHaveFaded) {
        Update update;
        try {
            update = data.update(prior);
        } catch (IllegalArgumentException e) {
            throw new InputException("group " + Wording.quote(label) + ": " + e.getMessage(), e);
        }
        try {
            Continuous ranked = update.marginals().get(0).law().orElseThrow();
            if (mayHaveFaded && isAlmostImproper(ranked)) {
                throw new ImproperException("too little evidence is left to rank it; it needs more rows");
            }
            updated.labels.add(label);
            updated.updates.add(update);
        } catch (ImproperException e) {
            updated.others.add(new Improper(label, update, String.valueOf(e.getMessage())));
        }
    }

    /** A belief that fades toward an improper prior spreads without limit, and in the end past the range of a double. */
    private static boolean isAlmostImproper(Continuous law) {
        double least = law.getSupportLowerBound() < 0 ? -HUGE : 1 / HUGE;
        return !(law.cumulativeProbability(least) + law.survivalProbability(HUGE) < 0.01);
    }

    /** A category that any group has met is possible in all of them. */
    private List<String> categories() {
        Set<String> all = new LinkedHashSet<>(start.categories());
        summaries.forEach(data -> all.addAll(data.categories()));
        return List.copyOf(all);
    }
}
