package dev.conjugate.validation.cli.answer;

import dev.conjugate.core.ImproperException;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.validation.catalogue.Belief;
import dev.conjugate.validation.catalogue.Data;
import dev.conjugate.validation.input.RowConsumer;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Row;
import dev.conjugate.validation.row.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Reduces rows to a summary for each group, and then updates the saved groups and the new ones. Summaries and saved
 * groups are let go as their posteriors are made, so that they never fill the memory together.
 */
public final class GroupedRows implements RowConsumer {
    /** Every group has a concentration for every category. */
    private static final long MAX_CONCENTRATIONS = 5_000_000;

    private static final double HUGE = 1e100;

    /** The groups that can be ranked, and the others. */
    public record Updated(int saved, List<String> labels, List<Update> updates, List<Waiting> waiting) {}

    private final Start start;
    private final List<Data> summaries = new ArrayList<>();
    private long[] rows = new long[1];

    public GroupedRows(Start start) {
        this.start = start;
    }

    @Override
    public void accept(int index, Row row) {
        if (index == summaries.size()) {
            summaries.add(start.prior().belief().newData());
            rows = index < rows.length ? rows : Arrays.copyOf(rows, 2 * index);
        }
        summaries.get(index).add(row);
        rows[index]++;
    }

    /**
     * The saved groups, whether they had rows or not, followed by the new ones. It empties the start's groups.
     *
     * @param labels of the groups that had rows, by the index they came with
     * @param mayWait whether a group that cannot be ranked is set aside instead of refused, provided that some group can
     */
    public Updated update(List<String> labels, boolean mayWait) {
        List<String> categories = categories();
        Map<String, Integer> unseen = new HashMap<>();
        labels.forEach(label -> unseen.put(label, unseen.size()));
        long groups = labels.size()
                + start.groups().keySet().stream()
                        .filter(label -> !unseen.containsKey(label))
                        .count();
        if (groups * categories.size() > MAX_CONCENTRATIONS) {
            throw new InputException(groups + " groups times " + categories.size()
                    + " categories is more than the limit of " + MAX_CONCENTRATIONS);
        }
        var updated = new Updated(start.groups().size(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Data none = start.prior().belief().newData();
        boolean mayHaveFaded = !start.original().belief().conjugate().isProper();
        for (var saved = start.groups().entrySet().iterator(); saved.hasNext(); saved.remove()) {
            Map.Entry<String, Belief> group = saved.next();
            Prior prior = Prior.of(group.getValue()).including(categories);
            Integer index = unseen.remove(group.getKey());
            if (index == null) {
                add(updated, group.getKey(), prior, 0, none, mayHaveFaded);
            } else {
                add(updated, labels.get(index), prior, rows[index], summaries.set(index, none), mayHaveFaded);
            }
        }
        Prior first = start.prior().including(categories);
        for (int index = 0; index < labels.size(); index++) {
            if (unseen.remove(labels.get(index)) != null) {
                add(updated, labels.get(index), first, rows[index], summaries.set(index, none), false);
            }
        }
        if (!updated.waiting.isEmpty() && (updated.updates.isEmpty() || !mayWait)) {
            Waiting lacking = updated.waiting.get(0);
            throw new InputException(
                    "group " + Wording.quote(lacking.label()) + ": " + lacking.reason()
                            + (updated.updates.isEmpty()
                                    ? ""
                                    : "; give a proper --prior, or --save FILE to rank the others and keep this group for later"));
        }
        return updated;
    }

    private static void add(Updated updated, String label, Prior prior, long rows, Data data, boolean mayHaveFaded) {
        try {
            Update update = Update.of(prior, rows, data);
            if (mayHaveFaded && isAlmostImproper(update.marginals().get(0).law().orElseThrow())) {
                throw new ImproperException("too little evidence is left to rank it; it needs more rows");
            }
            updated.labels.add(label);
            updated.updates.add(update);
        } catch (ImproperException e) {
            updated.waiting.add(new Waiting(label, rows, prior.belief().update(data), String.valueOf(e.getMessage())));
        } catch (IllegalArgumentException e) {
            throw new InputException("group " + Wording.quote(label) + ": " + e.getMessage(), e);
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
