package dev.conjugate.cli.input;

import dev.conjugate.cli.input.RowRequest.Feed;
import dev.conjugate.cli.table.Header;
import dev.conjugate.cli.table.Labels;
import dev.conjugate.cli.table.RowCursor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;

/** Numbers the groups of all files in order of first appearance. A group is a label, or a label within a stratum. */
final class GroupNumbers {
    private final Labels labels = new Labels("groups", DataSource.MAX_GROUPS);
    private final Labels strata = new Labels("groups", DataSource.MAX_GROUPS);
    private final Map<Long, Integer> pairs = new HashMap<>();
    private final List<String> pairLabels = new ArrayList<>();
    private final List<String> pairStrata = new ArrayList<>();

    /** Gives the group of the table's current row. */
    IntSupplier in(RowCursor table, List<Feed> feeds) {
        int[] columns = feeds.stream()
                .filter(feed -> feed.position() == Feed.GROUP)
                .mapToInt(Feed::column)
                .toArray();
        return switch (columns.length) {
            case 0 -> () -> 0;
            case 1 -> () -> labels.index(table, columns[0]);
            default -> () -> pair(table, labels.index(table, columns[0]), strata.index(table, columns[1]));
        };
    }

    List<String> labels() {
        return List.copyOf(pairs.isEmpty() ? labels.all() : pairLabels);
    }

    List<String> strata() {
        return List.copyOf(pairStrata);
    }

    private int pair(RowCursor table, int label, int stratum) {
        long key = (long) stratum * DataSource.MAX_GROUPS + label;
        Integer known = pairs.get(key);
        if (known != null) {
            return known;
        }
        if (pairs.size() == DataSource.MAX_GROUPS) {
            throw table.error(Header.ABSENT, "there are more than the limit of " + pairs.size() + " groups");
        }
        pairLabels.add(labels.all().get(label));
        pairStrata.add(strata.all().get(stratum));
        pairs.put(key, pairs.size());
        return pairs.size() - 1;
    }
}
