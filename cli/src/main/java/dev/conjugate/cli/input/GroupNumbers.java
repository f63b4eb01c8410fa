package dev.conjugate.cli.input;

import dev.conjugate.cli.table.Labels;
import dev.conjugate.validation.row.InputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the groups of all files in order of first appearance. A group is a label, or a label within a stratum. */
final class GroupNumbers {
    private final Labels labels = new Labels("groups", DataSource.MAX_GROUPS);
    private final Labels strata = new Labels("groups", DataSource.MAX_GROUPS);
    private final Map<Long, Integer> pairs = new HashMap<>();
    private final List<String> pairLabels = new ArrayList<>();
    private final List<String> pairStrata = new ArrayList<>();

    /** What numbers the first column of the groups, or the second, which holds the strata. */
    Labels ofColumn(int column) {
        return column == 0 ? labels : strata;
    }

    List<String> labels() {
        return List.copyOf(pairs.isEmpty() ? labels.all() : pairLabels);
    }

    List<String> strata() {
        return List.copyOf(pairStrata);
    }

    /** The group of a label within a stratum. */
    int pair(int label, int stratum) {
        long key = (long) stratum * DataSource.MAX_GROUPS + label;
        Integer known = pairs.get(key);
        if (known != null) {
            return known;
        }
        if (pairs.size() == DataSource.MAX_GROUPS) {
            throw new InputException("there are more than the limit of " + pairs.size() + " groups");
        }
        pairLabels.add(labels.all().get(label));
        pairStrata.add(strata.all().get(stratum));
        pairs.put(key, pairs.size());
        return pairs.size() - 1;
    }
}
