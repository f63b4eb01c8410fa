package dev.conjugate.cli.array;

import dev.conjugate.cli.array.NamedArray.Dimension;
import dev.conjugate.cli.input.DrawColumns;
import dev.conjugate.cli.table.Header;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A file's arrays seen as a table, with a row for each draw and a column for each element of a variable. */
final class ArrayColumns {
    private static final int MAX_COLUMNS = 250_000;

    /** @param element its position among the array's own axes, in C order */
    record Element(String name, NamedArray array, int element) {}

    final DrawAxes axes;
    final List<Element> columns = new ArrayList<>();
    final Header header;

    /** What was taken for granted, to be shown beside the verdict. */
    final List<String> assumptions = new ArrayList<>();

    private final String file;
    private final DrawColumns naming;
    private final List<NamedArray> variables;
    private final boolean axesAreAssumed;
    private final Set<String> byPosition = new HashSet<>();

    /** @param parameters the model's own, in the order that an array without names must have */
    ArrayColumns(String file, ArrayFile content, DrawColumns naming, List<String> parameters, ArrayRequest request) {
        this.file = file;
        this.naming = naming;
        List<NamedArray> arrays = content.arrays();
        List<NamedArray> named = sought(arrays);
        Optional<NamedArray> whole = arrays.stream()
                .filter(array -> content.whole().equals(Optional.of(array.name())))
                .filter(array -> named.isEmpty() || array.name().equals(request.from()))
                .findFirst();
        variables = whole.map(List::of).orElse(named);
        if (variables.isEmpty()) {
            throw new InputException(file + " has no variable for " + parameters.get(0)
                    + " (give --parameter NAME=VARIABLE"
                    + (content instanceof NpzFile ? ", or --from ARRAY for one that holds all parameters" : "")
                    + "); it has "
                    + (arrays.isEmpty()
                            ? "none"
                            : Wording.list(arrays.stream().map(NamedArray::name).toList())));
        }
        NamedArray first = variables.get(0);
        requireReadable(first);
        if (Indices.count(first.shape()) == 0) {
            throw new InputException(file + " has no draws");
        }
        List<AxisRole> given = request.axes().isEmpty() ? DrawAxes.stated(first) : request.axes();
        axesAreAssumed = given.isEmpty();
        List<AxisRole> roles = axesAreAssumed
                ? DrawAxes.evident(variables, whole.isPresent() ? parameters.size() : 0, request.chains())
                : given;
        if (roles.isEmpty()) {
            throw unclearAxes();
        }
        axes = DrawAxes.of(roles, first)
                .orElseThrow(() -> axesAreAssumed ? unclearAxes() : error(first, "has fewer axes than --axes names"));
        if (axesAreAssumed && axes.kind().isPresent()) {
            assumptions.add("the axes were taken as " + axes.describe() + "; --axes gives another order");
        }
        whole.ifPresent(array -> addWhole(array, parameters));
        for (NamedArray array : arrays) {
            if (axes.fit(array).isEmpty()) {
                columns.add(new Element(array.name(), array, 0));
            } else if (!variables.contains(array)) {
                // As in a table, a vector called weights is no column of weights.
                boolean isScalar = Indices.count(ownShape(array)) == 1;
                columns.add(new Element(array.name() + (isScalar ? "" : "[...]"), array, 0));
            } else if (whole.isEmpty()) {
                addElements(array.name(), array);
            }
        }
        header = new Header(file, columns.stream().map(Element::name).toList());
        if (axesAreAssumed && hasSpareAxes() && naming.parameterColumns(header).isEmpty()) {
            throw unclearAxes();
        }
        if (!byPosition.isEmpty()) {
            naming.parameterColumns(header).values().stream()
                    .sorted()
                    .map(columns::get)
                    .filter(column -> byPosition.contains(column.name))
                    .map(Element::array)
                    .distinct()
                    .forEach(array -> assumptions.add("the labels of " + title(array) + " ("
                            + Wording.list(ownAxes(array).get(0).labels())
                            + ") are not the model's, and were taken in its order"));
        }
    }

    /** Whether the column holds one number for each draw. */
    boolean isUsable(int column) {
        NamedArray array = columns.get(column).array;
        return axes.fit(array).isPresent() && (variables.contains(array) || Indices.count(ownShape(array)) == 1);
    }

    void requireUsable(int column) {
        NamedArray array = columns.get(column).array;
        requireReadable(array);
        if (!isUsable(column)) {
            throw error(
                    array,
                    "has the shape " + array.describeShape() + ", which does not go with " + describe(variables.get(0))
                            + " as --axes " + axes.describe());
        }
    }

    int[] ownShape(NamedArray array) {
        return ownAxes(array).stream().mapToInt(Dimension::length).toArray();
    }

    private List<Dimension> ownAxes(NamedArray array) {
        return axes.fit(array).orElseThrow().own().stream()
                .map(array.axes()::get)
                .toList();
    }

    private boolean hasSpareAxes() {
        return variables.stream().anyMatch(array -> array.axes().size() > 1);
    }

    /** The arrays that may hold parameters, in the order of the parameters. */
    private List<NamedArray> sought(List<NamedArray> arrays) {
        var byStem = arrays.stream().collect(Collectors.groupingBy(array -> stem(array.name())));
        return naming.soughtNames().stream()
                .map(ArrayColumns::stem)
                .distinct()
                .flatMap(stem -> byStem.getOrDefault(stem, List.of()).stream())
                .toList();
    }

    /** What {@code beta}, {@code beta[0]} and {@code Beta.1} have in common. */
    private static String stem(String name) {
        return Header.fold(name).replaceFirst("(?s)(?<=.)[\\[.].*", "");
    }

    private void addElements(String name, NamedArray array) {
        if (countElements(array) == 1) {
            columns.add(new Element(name, array, 0));
        }
        List<Dimension> own = ownAxes(array);
        addSubscripted(name, array, own);
        if (!own.isEmpty() && own.stream().allMatch(this::hasForeignLabels)) {
            int from = columns.size();
            addSubscripted(name, array, Dimension.unnamed(ownShape(array)));
            columns.subList(from, columns.size()).forEach(column -> byPosition.add(column.name));
        }
    }

    /** Words that are not the model's and do not contradict its order, so that positions must serve. */
    private boolean hasForeignLabels(Dimension axis) {
        return !axis.labels().isEmpty()
                && axis.labels().stream().noneMatch(label -> label.matches("\\d+"))
                && !naming.goesByLabels(axis.labels());
    }

    private void addSubscripted(String name, NamedArray array, List<Dimension> own) {
        int[] shape = ownShape(array);
        int[] index = new int[shape.length];
        int count = own.isEmpty() ? 0 : (int) Indices.count(shape);
        for (int element = 0; element < count; element++) {
            String subscripts = IntStream.range(0, shape.length)
                    .mapToObj(axis -> own.get(axis).label(index[axis]))
                    .collect(Collectors.joining(",", "[", "]"));
            columns.add(new Element(name + subscripts, array, element));
            Indices.next(index, shape);
        }
    }

    /** Columns without names are known by their numbers, and the user may pick them so. The rest go in order. */
    private void addWhole(NamedArray array, List<String> parameters) {
        if (ownAxes(array).size() > 1) {
            if (axesAreAssumed) {
                throw unclearAxes();
            }
            addElements(parameters.get(0).replaceFirst("\\[.*", ""), array);
            return;
        }
        Set<String> picked = Set.copyOf(naming.soughtNames());
        Set<String> mentioned = Set.copyOf(naming.expectedNames());
        List<String> names = IntStream.range(0, countElements(array))
                .mapToObj(String::valueOf)
                .collect(Collectors.toCollection(ArrayList::new));
        // A number that the user gave, but to no parameter, is that of the weights.
        int[] ofParameters = IntStream.range(0, names.size())
                .filter(column -> picked.contains(names.get(column)) || !mentioned.contains(names.get(column)))
                .toArray();
        List<String> assumed = new ArrayList<>();
        if (ofParameters.length == parameters.size()) {
            for (int p = 0; p < ofParameters.length; p++) {
                if (!picked.contains(names.get(ofParameters[p]))) {
                    names.set(ofParameters[p], parameters.get(p));
                    assumed.add(parameters.get(p));
                }
            }
        } else if (names.stream().noneMatch(picked::contains)) {
            throw new InputException(file + ": " + describe(array) + " as --axes " + axes.describe() + " has "
                    + ofParameters.length + (ofParameters.length == 1 ? " column" : " columns")
                    + " without names, but the model's parameters are "
                    + Wording.list(parameters) + "; pick each by number with --parameter NAME=0, or give other --axes");
        }
        IntStream.range(0, names.size()).forEach(column -> columns.add(new Element(names.get(column), array, column)));
        if (!assumed.isEmpty()) {
            assumptions.add("the columns have no names, and were taken in order as " + Wording.list(assumed));
        }
    }

    private int countElements(NamedArray array) {
        double count = Indices.count(ownShape(array));
        if (columns.size() + count > MAX_COLUMNS) {
            throw axesAreAssumed
                    ? unclearAxes()
                    : error(array, "has more than the limit of " + MAX_COLUMNS + " columns");
        }
        return (int) count;
    }

    private void requireReadable(NamedArray array) {
        if (array.obstacle().isPresent()) {
            throw error(array, array.obstacle().get());
        }
    }

    private InputException unclearAxes() {
        return new InputException(file + ": the axes of " + describe(variables.get(0))
                + " are ambiguous; name them in order, as in --axes chain,draw,parameter or --axes draw,parameter,"
                + " or for emcee --axes draw,walker,parameter");
    }

    private InputException error(NamedArray array, String problem) {
        return new InputException(file + ": " + title(array) + " " + problem);
    }

    private static String describe(NamedArray array) {
        return title(array) + " " + array.describeShape();
    }

    private static String title(NamedArray array) {
        return array.name().isEmpty() ? "the array" : Wording.quote(array.name());
    }
}
