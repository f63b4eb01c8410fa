package dev.conjugate.cli.input;

import static dev.conjugate.cli.table.Header.ABSENT;

import dev.conjugate.cli.table.Header;
import dev.conjugate.sampling.draws.Draws;
import dev.conjugate.validation.row.Assignments;
import dev.conjugate.validation.row.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How the columns of a draw file are matched to parameters, weights and chains. */
public final class DrawColumns {
    private static final String NESTED_WEIGHT = "logwt";
    private static final List<String> LOG_WEIGHT = List.of("log_weight", ".log_weight", NESTED_WEIGHT);
    private static final List<String> WEIGHT = List.of("weight", ".weight");
    private static final List<String> LIKE_WEIGHT = List.of("weights", "logw", "log_w", "logweight", "log_weights");
    private static final List<String> CHAIN = List.of(".chain", "chain", "chain__");
    private static final String WALKER = "walker";

    /**
     * What the user says about the columns that are not parameters.
     *
     * @param weight the column of weights
     * @param isLinear whether that column holds the weights, and not their logs
     * @param hasRuns whether a column {@code run} tells the chains
     */
    public record Roles(@Nullable String weight, boolean isLinear, boolean hasRuns) {
        public static final Roles DEFAULT = new Roles(null, false, false);
    }

    private final List<String> parameters;
    private final Map<String, String> named;
    private final Roles roles;

    /** The position of each label that the model's arrays have. */
    private final Map<String, Integer> positions = new HashMap<>();

    /**
     * Checks the options against the model's parameters.
     *
     * @param parameters every name that may be asked for, alternatives such as {@code sd} included, with the elements
     *     of a vector or matrix in order
     * @param pairs {@code --parameter}: one {@code name=HEADER} per element; {@code p=theta} renames a whole vector
     */
    public DrawColumns(List<String> parameters, List<String> pairs, Roles roles) {
        this.parameters = List.copyOf(parameters);
        this.named = Assignments.parseEach(pairs);
        this.roles = roles;
        int rank = rank(parameters);
        parameters.forEach(name ->
                subscripts(name, rank).forEach(label -> positions.putIfAbsent(Header.fold(label), positions.size())));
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

    /** The name under which each parameter, or the array that it is part of, is looked for. */
    public List<String> soughtNames() {
        return parameters.stream()
                .map(parameter -> named.getOrDefault(parameter, named.getOrDefault(base(parameter), parameter)))
                .toList();
    }

    public List<String> expectedNames() {
        List<String> names = new ArrayList<>(parameters);
        names.addAll(named.values());
        names.addAll(CHAIN);
        names.addAll(roles.weight == null ? LOG_WEIGHT : List.of(roles.weight));
        return names;
    }

    /** The column of weights, which are logs unless {@link #hasLinearWeights}. */
    public int weightColumn(Header header) {
        if (roles.weight != null) {
            return header.require(roles.weight);
        }
        int column = header.findFirst(LOG_WEIGHT);
        // Stan's draws have no weights, so such a column is a quantity of the model.
        if (column != ABSENT || header.find("lp__") != ABSENT) {
            return column;
        }
        int linear = spare(header, WEIGHT);
        int suspect = spare(header, LIKE_WEIGHT);
        // Weighted draws that were read without their weights would fail.
        if (linear == ABSENT && suspect != ABSENT) {
            throw header.error("column " + Wording.quote(header.describe(suspect)) + " looks like weights; name it with"
                    + " --weight HEADER or --log-weight HEADER, or rename it if it is something else");
        }
        return linear;
    }

    public boolean hasLinearWeights(Header header) {
        return roles.weight != null ? roles.isLinear : header.findFirst(LOG_WEIGHT) == ABSENT && isWeighted(header);
    }

    /** The first of these columns, unless the user gave it to a parameter. */
    private int spare(Header header, List<String> names) {
        int column = header.findFirst(names);
        return named.values().stream().anyMatch(name -> header.find(name) == column) ? ABSENT : column;
    }

    /** The kind of draws that the names of the columns imply. */
    public Optional<Draws.Kind> kind(Header header) {
        if (header.find(WALKER) != ABSENT) {
            return Optional.of(Draws.Kind.ENSEMBLE);
        }
        boolean isNested = isWeighted(header) && weightColumn(header) == header.find(NESTED_WEIGHT);
        return isNested ? Optional.of(Draws.Kind.NESTED) : Optional.empty();
    }

    /**
     * Whether an array whose positions have these labels is to be matched by them. It is if they are the model's, and also
     * if only some are and those stand elsewhere, since its positions would then mislead.
     */
    public boolean goesByLabels(List<String> labels) {
        List<String> given = labels.stream().map(Header::fold).distinct().toList();
        return Set.copyOf(given).containsAll(positions.keySet())
                || IntStream.range(0, given.size()).anyMatch(i -> positions.getOrDefault(given.get(i), i) != i);
    }

    public boolean isWeighted(Header header) {
        return weightColumn(header) != ABSENT;
    }

    /** The columns that are named after a whole parameter, with the number of subscripts that the parameter has. */
    public Map<Integer, Integer> wholeParameters(Header header) {
        Map<Integer, Integer> ranks = new TreeMap<>();
        parameters.stream()
                .collect(Collectors.groupingBy(DrawColumns::base))
                .forEach((base, elements) -> ranks.put(
                        header.find(named.getOrDefault(base, base)), elements.contains(base) ? 0 : rank(elements)));
        ranks.remove(ABSENT);
        // In beta[a]=beta, the column holds one element.
        named.forEach((name, column) -> ranks.remove(name.equals(base(name)) ? ABSENT : header.find(column)));
        return ranks;
    }

    /** The columns that together tell a row's chain. */
    public List<Integer> chainColumns(Header header) {
        return Stream.of(roles.hasRuns ? header.find("run") : ABSENT, header.findFirst(CHAIN), header.find(WALKER))
                .filter(column -> column != ABSENT)
                .toList();
    }

    /** The column of each of these parameters, which must all have one. */
    public int[] require(Header header, List<String> wanted) {
        Map<String, Integer> found = parameterColumns(header);
        return wanted.stream().mapToInt(name -> require(header, found, name)).toArray();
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
        int rank = rank(elements);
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

    private static int rank(List<String> elements) {
        return elements.stream().anyMatch(DrawColumns::isDiagonal) ? 2 : 1;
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
}
