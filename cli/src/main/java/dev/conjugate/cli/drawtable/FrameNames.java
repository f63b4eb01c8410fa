package dev.conjugate.cli.drawtable;

import dev.conjugate.cli.input.DrawColumns;
import dev.conjugate.cli.table.Header;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Respells the headers of ArviZ's data frames, such as {@code ('posterior', 'beta[0]', 'a')}, as plain names. */
final class FrameNames {
    private static final String POSTERIOR = "posterior";

    /** An item of a Python tuple: text in either kind of quotes, or a number. NumPy may wrap it in its type. */
    private static final Pattern ITEM = Pattern.compile("(?:np\\.\\w++\\()?(?:'([^']*+)'|\"([^\"]*+)\"|([^,() ]++))");

    /** @param indexed the variable with its positions, if the header has them */
    private record Column(String indexed, List<String> coordinates) {
        String variable() {
            return indexed.replaceFirst("\\[.*", "");
        }

        String labelled() {
            return coordinates.isEmpty() ? indexed : variable() + "[" + String.join(",", coordinates) + "]";
        }
    }

    private FrameNames() {}

    /** Whether the frame has several groups, such as {@code posterior} and {@code sample_stats}. */
    static boolean hasGroups(Header header) {
        return header.names().stream().anyMatch(name -> name.startsWith("('" + POSTERIOR + "',"));
    }

    /** Other groups' columns get the group's name in front, so that a prior's draws match no parameter. */
    static Header plain(Header header, DrawColumns naming) {
        if (header.names().stream().noneMatch(name -> name.startsWith("('"))) {
            return header;
        }
        boolean hasGroups = hasGroups(header);
        Set<String> spelledOut = Set.copyOf(naming.expectedNames());
        List<Column> columns = header.names().stream()
                .map(name -> spelledOut.contains(name) ? new Column(name, List.of()) : parse(name, hasGroups))
                .toList();
        Map<String, Boolean> byLabel = columns.stream()
                .collect(Collectors.groupingBy(
                        Column::variable,
                        Collectors.collectingAndThen(
                                Collectors.flatMapping(column -> column.coordinates.stream(), Collectors.toList()),
                                naming::goesByLabels)));
        return header.renamed(columns.stream()
                .map(column -> byLabel.getOrDefault(column.variable(), false) || !column.indexed.endsWith("]")
                        ? column.labelled()
                        : column.indexed)
                .toList());
    }

    private static Column parse(String name, boolean hasGroups) {
        List<String> items = !name.startsWith("('")
                ? List.of()
                : ITEM.matcher(name)
                        .results()
                        .map(item -> item.group(item.group(1) != null ? 1 : item.group(2) != null ? 2 : 3))
                        .toList();
        int variable = hasGroups ? 1 : 0;
        if (items.size() <= variable) {
            return new Column(name, List.of());
        }
        String group = hasGroups && !items.get(0).equals(POSTERIOR) ? items.get(0) + "/" : "";
        return new Column(group + items.get(variable), items.subList(variable + 1, items.size()));
    }
}
