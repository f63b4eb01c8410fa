package dev.conjugate.validation.cli.answer;

import dev.conjugate.core.ImproperException;
import dev.conjugate.validation.catalogue.Data;
import dev.conjugate.validation.input.RowConsumer;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Names;
import dev.conjugate.validation.row.Row;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** Reduces rows to a summary for each group, and then updates the saved groups and the new ones. */
public final class GroupedRows implements RowConsumer {
    /** Every group has a concentration for every category. */
    private static final long MAX_CONCENTRATIONS = 5_000_000;

    private static final class Group {
        final Data data;
        long rows;

        Group(Data data) {
            this.data = data;
        }
    }

    /** The groups with a proper posterior, by label, and the others. */
    public record Updated(Map<String, Update> proper, List<Waiting> waiting) {}

    private final Start start;
    private final List<Group> groups = new ArrayList<>();

    public GroupedRows(Start start) {
        this.start = start;
    }

    @Override
    public void accept(int index, Row row) {
        if (index == groups.size()) {
            groups.add(newGroup());
        }
        Group group = groups.get(index);
        group.data.add(row);
        group.rows++;
    }

    /**
     * The saved groups, whether they had rows or not, followed by the new ones. Call it once.
     *
     * @param labels of the groups that had rows, by the index they came with
     * @param mayWait whether an improper group is set aside instead of refused, provided that some group is proper
     */
    public Updated update(List<String> labels, boolean mayWait) {
        List<String> categories = categories();
        Group absent = newGroup();
        Map<String, Group> pending = new LinkedHashMap<>();
        start.groups().keySet().forEach(label -> pending.put(label, absent));
        IntStream.range(0, labels.size()).forEach(index -> pending.put(labels.get(index), groups.get(index)));
        if ((long) pending.size() * categories.size() > MAX_CONCENTRATIONS) {
            throw new InputException(pending.size() + " groups times " + categories.size()
                    + " categories is more than the limit of " + MAX_CONCENTRATIONS);
        }
        // Each summary is let go as its posterior is made, so that both never fill the memory together.
        groups.clear();
        Map<String, Update> updates = new LinkedHashMap<>();
        List<Waiting> waiting = new ArrayList<>();
        for (String label : List.copyOf(pending.keySet())) {
            Group group = Objects.requireNonNull(pending.remove(label));
            Prior prior = start.groups().getOrDefault(label, start.prior()).including(categories);
            try {
                updates.put(label, Update.of(prior, group.rows, group.data));
            } catch (ImproperException e) {
                waiting.add(new Waiting(
                        label, group.rows, prior.belief().update(group.data), String.valueOf(e.getMessage())));
            } catch (IllegalArgumentException e) {
                throw new InputException("group " + Names.quote(label) + ": " + e.getMessage(), e);
            }
        }
        if (!waiting.isEmpty() && (updates.isEmpty() || !mayWait)) {
            Waiting first = waiting.get(0);
            throw new InputException(
                    "group " + Names.quote(first.label()) + ": " + first.reason()
                            + (updates.isEmpty()
                                    ? ""
                                    : "; give a proper --prior, or --save FILE to rank the others and keep this group for later"));
        }
        return new Updated(updates, waiting);
    }

    private Group newGroup() {
        return new Group(start.prior().belief().newData());
    }

    /** A category that any group has met is possible in all of them. */
    private List<String> categories() {
        Set<String> all = new LinkedHashSet<>(start.categories());
        groups.forEach(group -> all.addAll(group.data.categories()));
        return List.copyOf(all);
    }
}
