package dev.conjugate.cli.input;

import static dev.conjugate.cli.table.Header.ABSENT;

import dev.conjugate.cli.table.Header;
import dev.conjugate.validation.row.Assignments;
import dev.conjugate.validation.row.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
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
                throw Wording.unknown("parameter", name, parameters);
            }
        }
    }

    /** Whether the user named this parameter's column, which settles a choice between alternatives. */
    public boolean isNamed(String parameter) {
        return named.containsKey(parameter) || named.containsKey(base(parameter));
    }

    public List<String> expectedNames() {
        List<String> names = new ArrayList<>(parameters);
        names.addAll(named.values());
        names.addAll(CHAIN);
        names.addAll(logWeight == null ? LOG_WEIGHT : List.of(logWeight));
        return names;
    }

    public int logWeightColumn(Header header) {
        int column = logWeight != null ? header.require(logWeight) : firstPresent(header, LOG_WEIGHT);
        // Weighted draws that were read without their weights would fail. Stan's draws have none.
        int suspect = column == ABSENT && header.find("lp__") == ABSENT ? firstPresent(header, LIKE_WEIGHT) : ABSENT;
        if (suspect != ABSENT && named.values().stream().noneMatch(name -> header.find(name) == suspect)) {
            throw header.error(
                    "column " + Wording.quote(header.describe(suspect)) + " looks like weights; give a column"
                            + " of their logs with --log-weight HEADER, or rename it if it is something else");
        }
        return column;
    }

    public boolean isWeighted(Header header) {
        return logWeightColumn(header) != ABSENT;
    }

    public int chainColumn(Header header) {
        return firstPresent(header, CHAIN);
    }

    /** The column of each parameter that has one. */
    public Map<String, Integer> parameterColumns(Header header) {
        if (parameters.size() == 1 && named.isEmpty() && header.names().equals(List.of(""))) {
            return Map.of(parameters.get(0), 0);
        }
        Map<String, Integer> columns = new HashMap<>();
        parameters.stream()
                .collect(Collectors.groupingBy(DrawColumns::base))
                .forEach((base, elements) ->
                        columns.putAll(bestSpelling(header, named.getOrDefault(base, base), elements)));
        // A column that the user gave to one parameter is not also another's: sd=variance means just that.
        List<String> explicit =
                named.keySet().stream().filter(parameters::contains).toList();
        explicit.forEach(parameter -> columns.values().removeAll(List.of(namedColumn(header, parameter))));
        explicit.forEach(parameter -> columns.put(parameter, namedColumn(header, parameter)));
        return columns;
    }

    private int namedColumn(Header header, String parameter) {
        return header.require(named.getOrDefault(parameter, parameter));
    }

    /** The parameter's column among those found, or an error that says how to name it. */
    public static int require(Header header, Map<String, Integer> found, String parameter) {
        Integer column = found.get(parameter);
        if (column == null) {
            String base = base(parameter);
            throw header.lacks("no column for " + parameter + " (give --parameter " + parameter + "=HEADER"
                    + (base.equals(parameter) ? ")" : ", or " + base + "=NAME for columns such as NAME.1 or NAME[1])"));
        }
        return column;
    }

    /**
     * One spelling serves a whole array, the one that finds most of its elements. Element by element, the categories
     * 0, 1 and 2 would be matched to the wrong ones of {@code p[1]}, {@code p[2]} and {@code p[3]}.
     */
    private static Map<String, Integer> bestSpelling(Header header, String name, List<String> elements) {
        int rank = elements.stream().anyMatch(DrawColumns::isDiagonal) ? 2 : 1;
        Map<String, Integer> positions = new HashMap<>();
        elements.forEach(e -> subscripts(e, rank).forEach(part -> positions.putIfAbsent(part, positions.size())));
        List<UnaryOperator<String>> numberings = List.of(
                part -> part,
                part -> String.valueOf(positions.get(part)),
                part -> String.valueOf(positions.getOrDefault(part, 0) + 1));
        Map<String, Integer> best = Map.of();
        for (UnaryOperator<String> numbering : numberings) {
            for (var style : List.of(Collectors.joining(",", "[", "]"), Collectors.joining(".", ".", ""))) {
                Map<String, Integer> found = new HashMap<>();
                for (String element : elements) {
                    List<String> parts = subscripts(element, rank);
                    String suffix =
                            parts.isEmpty() ? "" : parts.stream().map(numbering).collect(style);
                    found.put(element, header.find(name + suffix));
                }
                found.values().removeIf(column -> column == ABSENT);
                best = found.size() > best.size() ? found : best;
            }
        }
        return best;
    }

    /** Tells {@code covariance[A,A]} from a category with a comma in its name. */
    private static boolean isDiagonal(String element) {
        List<String> parts = subscripts(element, 2);
        return parts.size() == 2 && parts.get(0).equals(parts.get(1));
    }

    private static List<String> subscripts(String element, int rank) {
        int start = base(element).length() + 1;
        return start > element.length()
                ? List.of()
                : List.of(element.substring(start, element.length() - 1).split(",", rank));
    }

    private static String base(String parameter) {
        int bracket = parameter.indexOf('[');
        return bracket > 0 && parameter.endsWith("]") ? parameter.substring(0, bracket) : parameter;
    }

    private static int firstPresent(Header header, List<String> names) {
        return names.stream()
                .map(header::find)
                .filter(column -> column != ABSENT)
                .findFirst()
                .orElse(ABSENT);
    }
}
