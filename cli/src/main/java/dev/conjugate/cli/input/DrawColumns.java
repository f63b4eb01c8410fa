package dev.conjugate.cli.input;

import dev.conjugate.cli.table.Header;
import dev.conjugate.cli.table.Table;
import dev.conjugate.validation.row.Assignments;
import dev.conjugate.validation.row.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How the columns of a draw file are matched to parameters, weights and chains. */
public final class DrawColumns {
    private static final List<String> LOG_WEIGHT = List.of("log_weight", ".log_weight");
    private static final List<String> LIKE_WEIGHT =
            List.of("weight", "weights", "logw", "log_w", "logweight", "log_weights");
    private static final List<String> CHAIN = List.of(".chain", "chain", "chain__");

    private final List<String> parameters;
    private final Map<String, String> named;
    private final @Nullable String logWeight;

    /**
     * Checks the options against the model's parameters.
     *
     * @param parameters every name that may be asked for, alternatives such as {@code sd} included, with the elements
     *     of a vector or matrix in order
     * @param pairs {@code --parameter}: one {@code name=HEADER} per element; {@code p=theta} renames a whole vector
     * @param logWeight {@code --log-weight}
     */
    public DrawColumns(List<String> parameters, List<String> pairs, @Nullable String logWeight) {
        this.parameters = List.copyOf(parameters);
        this.named = Assignments.parseEach(pairs);
        this.logWeight = logWeight;
        for (String name : named.keySet()) {
            if (parameters.stream()
                    .noneMatch(known -> known.equals(name) || base(known).equals(name))) {
                throw Names.unknown("parameter", name, parameters);
            }
        }
    }

    /** Whether the user named this parameter's column, which settles a choice between alternatives. */
    public boolean isNamed(String parameter) {
        return named.containsKey(parameter) || named.containsKey(base(parameter));
    }

    List<String> expectedNames() {
        List<String> names = new ArrayList<>(parameters);
        names.addAll(named.values());
        names.addAll(CHAIN);
        names.addAll(logWeight == null ? LOG_WEIGHT : List.of(logWeight));
        return names;
    }

    int logWeightColumn(Header header) {
        int column = logWeight != null ? header.require(logWeight) : firstPresent(header, LOG_WEIGHT);
        // Weighted draws that were read without their weights would fail. Stan's draws have none.
        int suspect = column == Header.ABSENT && header.find("lp__") == Header.ABSENT
                ? firstPresent(header, LIKE_WEIGHT)
                : Header.ABSENT;
        if (suspect != Header.ABSENT && named.values().stream().noneMatch(name -> header.find(name) == suspect)) {
            throw header.error(
                    "column " + Names.quote(header.describe(suspect))
                            + " looks like weights; give a column of their logs with --log-weight HEADER, or rename it if it is something else");
        }
        return column;
    }

    int chainColumn(Header header) {
        return firstPresent(header, CHAIN);
    }

    /** The column of each parameter that has one. */
    Map<String, Integer> parameterColumns(Table table) {
        Header header = table.header();
        if (parameters.size() == 1 && named.isEmpty() && isBareColumn(table)) {
            return Map.of(parameters.get(0), 0);
        }
        Map<String, Integer> columns = new HashMap<>();
        Map<String, List<String>> arrays = new LinkedHashMap<>();
        for (String parameter : parameters) {
            if (!base(parameter).equals(parameter)) {
                arrays.computeIfAbsent(base(parameter), base -> new ArrayList<>())
                        .add(parameter);
            } else if (header.find(parameter) != Header.ABSENT && !named.containsKey(parameter)) {
                columns.put(parameter, header.find(parameter));
            }
        }
        arrays.forEach((base, elements) -> columns.putAll(arrayColumns(header, base, elements)));
        // A column that the user gave to one parameter is not also another's: sd=variance means just that.
        Map<String, Integer> explicit = new HashMap<>();
        named.forEach((parameter, name) -> {
            if (parameters.contains(parameter)) {
                explicit.put(parameter, header.require(name));
            }
        });
        columns.values().removeAll(explicit.values());
        columns.putAll(explicit);
        return columns;
    }

    /** How to name the parameter's column. */
    static String remedy(String parameter) {
        String base = base(parameter);
        return "give --parameter " + parameter + "=HEADER"
                + (base.equals(parameter) ? "" : ", or " + base + "=NAME for columns such as NAME.1 or NAME[1]");
    }

    /** A single column without a header. */
    private static boolean isBareColumn(Table table) {
        return table.header().names().equals(List.of(""));
    }

    /**
     * One spelling serves a whole array, the one that finds most of its elements. Element by element, the categories
     * 0, 1 and 2 would be matched to the wrong ones of {@code p[1]}, {@code p[2]} and {@code p[3]}.
     */
    private Map<String, Integer> arrayColumns(Header header, String base, List<String> elements) {
        Map<String, List<String>> subscripts = new LinkedHashMap<>();
        Map<String, Integer> positions = new HashMap<>();
        boolean isMatrix = elements.stream().anyMatch(DrawColumns::isDiagonal);
        for (String element : elements) {
            String inside = subscript(element);
            List<String> parts = isMatrix ? List.of(inside.split(",", -1)) : List.of(inside);
            subscripts.put(element, parts);
            parts.forEach(part -> positions.putIfAbsent(part, positions.size()));
        }
        String name = named.getOrDefault(base, base);
        Map<String, Integer> best = Map.of();
        for (Numbering numbering : Numbering.values()) {
            for (boolean dotted : List.of(false, true)) {
                Map<String, Integer> found = new HashMap<>();
                subscripts.forEach((element, parts) -> {
                    List<String> written = parts.stream()
                            .map(part -> numbering.write(part, positions))
                            .toList();
                    int column = header.find(
                            dotted
                                    ? name + "." + String.join(".", written)
                                    : name + "[" + String.join(",", written) + "]");
                    if (column != Header.ABSENT) {
                        found.put(element, column);
                    }
                });
                best = found.size() > best.size() ? found : best;
            }
        }
        return best;
    }

    private enum Numbering {
        BY_NAME,
        FROM_ZERO,
        FROM_ONE;

        String write(String part, Map<String, Integer> positions) {
            return this == BY_NAME
                    ? part
                    : String.valueOf(positions.getOrDefault(part, 0) + (this == FROM_ONE ? 1 : 0));
        }
    }

    /** Tells {@code covariance[A,A]} from a category with a comma in its name. */
    private static boolean isDiagonal(String element) {
        String[] parts = subscript(element).split(",", -1);
        return parts.length == 2 && parts[0].equals(parts[1]);
    }

    private static String subscript(String element) {
        return element.substring(base(element).length() + 1, element.length() - 1);
    }

    private static String base(String parameter) {
        int bracket = parameter.indexOf('[');
        return bracket > 0 && parameter.endsWith("]") ? parameter.substring(0, bracket) : parameter;
    }

    private static int firstPresent(Header header, List<String> names) {
        for (String name : names) {
            if (header.find(name) != Header.ABSENT) {
                return header.find(name);
            }
        }
        return Header.ABSENT;
    }
}
