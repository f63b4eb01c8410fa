package dev.conjugate.cli.series;

import dev.conjugate.cli.input.DataRead;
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
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Reduces rows to a summary for each group, and then updates the saved groups and the new ones. Summaries and saved
 * groups are let go as their posteriors are made, so that they never fill the memory together.
 */
public final class GroupedRows implements RowConsumer {
    /** Every group has a concentration for every category. */
    private static final long MAX_CONCENTRATIONS = 5_000_000;

    private static final double HUGE = 1e100;

    /** The groups of one stratum that can be ranked, and the others. */
    public record Updated(String stratum, int saved, List<String> labels, List<Update> updates, List<Improper> others) {
        /** Whether it has the group, ranked or not. */
        public boolean has(String label) {
            return allLabels().anyMatch(label::equals);
        }

        private Stream<String> allLabels() {
            return Stream.concat(labels.stream(), others.stream().map(Improper::label));
        }

        private String name(String label) {
            return "group " + Wording.quote(label) + (stratum.isEmpty() ? "" : " in " + Wording.quote(stratum));
        }
    }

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
     * The saved strata followed by the new ones, and in each the saved groups, whether they had rows or not, followed by the
     * new ones. It empties the start's groups.
     *
     * @param mayWait whether a group that cannot be ranked is set aside instead of refused
     */
    public List<Updated> update(DataRead read, boolean mayWait) {
        List<String> categories = categories();
        Map<String, List<Integer>> strata = new LinkedHashMap<>();
        start.groups().keySet().forEach(name -> strata.put(name, new ArrayList<>()));
        long groups = start.groups().values().stream().mapToLong(Map::size).sum();
        for (int index = 0; index < read.groups().size(); index++) {
            String name =
                    read.strata().isEmpty() ? Start.UNDIVIDED : read.strata().get(index);
            strata.computeIfAbsent(name, unseen -> new ArrayList<>()).add(index);
            groups += saved(name).containsKey(read.groups().get(index)) ? 0 : 1;
        }
        if (groups * categories.size() > MAX_CONCENTRATIONS) {
            throw new InputException(groups + " groups times " + categories.size()
                    + " categories is more than the limit of " + MAX_CONCENTRATIONS);
        }
        List<Updated> all = new ArrayList<>();
        strata.forEach((name, indices) -> {
            Updated updated = update(name, indices, read.groups(), categories);
            if (!updated.others.isEmpty() && !mayWait) {
                Improper first = updated.others.get(0);
                throw new InputException(updated.name(first.label) + ": " + first.reason
                        + "; give a proper --prior, or --save FILE to keep this group for later and rank any others");
            }
            all.add(updated);
        });
        if (all.isEmpty()) {
            throw new InputException("there are no rows, and so no groups to compare");
        }
        return all;
    }

    /** Refuses a control that no stratum has or, unless its rows may come in a later run, that any of them lacks. */
    public static void requireControl(List<Updated> strata, String control, boolean mayWait) {
        List<String> lacking = strata.stream()
                .filter(stratum -> !stratum.has(control))
                .map(Updated::stratum)
                .toList();
        String name = "the control " + Wording.quote(control);
        if (lacking.size() == strata.size()) {
            throw new InputException(name + " is not among the groups, which are "
                    + Wording.list(strata.stream()
                            .flatMap(Updated::allLabels)
                            .distinct()
                            .toList()));
        }
        if (!lacking.isEmpty() && !mayWait) {
            throw new InputException(name + " has no rows within " + Wording.list(lacking)
                    + "; leave out the rows there, or give --save FILE to keep them for later and compare the others");
        }
    }

    /** The law of the parameter that groups are ranked by. */
    public static Continuous rankedLaw(Update update) {
        return update.marginals().get(0).law().orElseThrow();
    }

    private Map<String, Belief> saved(String stratum) {
        return start.groups().getOrDefault(stratum, Map.of());
    }

    /** @param indices those of the stratum's groups that had rows, in {@code labels} and in the summaries */
    private Updated update(String stratum, List<Integer> indices, List<String> labels, List<String> categories) {
        Map<String, Belief> saved = saved(stratum);
        var updated = new Updated(stratum, saved.size(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        // A search of these finds a saved group's rows in a tenth of the memory that a map would take.
        int[] sorted = (saved.isEmpty() ? Stream.<Integer>empty() : indices.stream())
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
        for (int index : indices) {
            Data rows = summaries.set(index, none);
            if (!rows.equals(none)) {
                add(updated, labels.get(index), ofNew, rows, false);
            }
        }
        return updated;
    }

    private static void add(Updated updated, String label, Belief prior, Data data, boolean mayHaveFaded) {
        Update update;
        try {
            update = data.update(prior);
        } catch (IllegalArgumentException e) {
            throw new InputException(updated.name(label) + ": " + e.getMessage(), e);
        }
        try {
            Continuous ranked = rankedLaw(update);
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
