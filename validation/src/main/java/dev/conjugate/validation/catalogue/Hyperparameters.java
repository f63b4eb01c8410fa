package dev.conjugate.validation.catalogue;

import dev.conjugate.core.math.Triangular;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Values;
import dev.conjugate.validation.row.Wording;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Named numbers, vectors and matrices, in order. Two lists and no map, as a saved file may hold a million of these. */
public final class Hyperparameters {
    private final List<String> names;
    private final List<Object> values;

    private Hyperparameters(List<String> names, List<?> values) {
        this.names = List.copyOf(names);
        this.values = List.copyOf(values);
    }

    /** Each value is a {@code Double}, a {@code double[]}, a {@code double[][]}, a summary's state, or a mixture's components. */
    public static Hyperparameters of(List<String> names, List<?> values) {
        return new Hyperparameters(names, values);
    }

    static Hyperparameters of(List<String> names, double... numbers) {
        return of(names, Arrays.stream(numbers).boxed().toList());
    }

    static Hyperparameters parse(Map<String, String> typed) {
        return of(
                List.copyOf(typed.keySet()),
                typed.entrySet().stream()
                        .map(pair -> isFlat(pair.getKey(), pair.getValue())
                                ? Double.POSITIVE_INFINITY
                                : Values.real(pair.getKey(), pair.getValue()))
                        .toList());
    }

    /** A flat coefficient is typed as {@code sd[NAME]=flat}. */
    private static boolean isFlat(String name, String value) {
        return value.equalsIgnoreCase("flat") && (name.equals("sd") || name.startsWith("sd["));
    }

    /** From the state of a value in {@code core}, whose vectors are lists. */
    static Hyperparameters ofState(Map<String, Object> state) {
        return of(
                List.copyOf(state.keySet()),
                state.values().stream()
                        .map(value -> value instanceof List<?> list
                                ? list.stream().mapToDouble(Double.class::cast).toArray()
                                : value)
                        .toList());
    }

    Map<String, Object> asState() {
        Map<String, Object> state = asMap();
        state.replaceAll((name, value) -> value instanceof double[] vector ? list(vector) : value);
        return state;
    }

    static List<Double> list(double[] vector) {
        return Arrays.stream(vector).boxed().toList();
    }

    public Map<String, Object> asMap() {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            map.put(names.get(i), values.get(i));
        }
        return map;
    }

    /** Those of each component of a mixture; none for any other prior. */
    public List<Hyperparameters> components() {
        return names.contains(Mixtures.COMPONENTS) && get(Mixtures.COMPONENTS) instanceof List<?> parts
                ? parts.stream().map(Hyperparameters.class::cast).toList()
                : List.of();
    }

    List<String> names() {
        return names;
    }

    private Object get(String name) {
        return values.get(names.indexOf(name));
    }

    /** Refuses names that are neither required nor optional, and then required ones that are absent. */
    Hyperparameters expect(List<String> required, String... optional) {
        for (String name : names) {
            if (!required.contains(name) && !List.of(optional).contains(name)) {
                throw Wording.unknown("hyperparameter", name, required.isEmpty() ? List.of(optional) : required);
            }
        }
        for (String name : required) {
            if (!names.contains(name)) {
                throw new InputException("the prior lacks " + name + "; it needs " + Wording.list(required));
            }
        }
        return this;
    }

    /** The numbers of exactly these names. */
    double[] inOrder(List<String> required) {
        return required.stream().mapToDouble(expect(required)::number).toArray();
    }

    /** The values of these names, with a number for each that is absent. */
    Hyperparameters select(List<String> wanted, double absent) {
        Map<String, Object> known = asMap();
        return of(
                wanted,
                wanted.stream().map(name -> known.getOrDefault(name, absent)).toList());
    }

    /** All the values, each of which must be a number. */
    double[] numbers() {
        return IntStream.range(0, names.size())
                .mapToDouble(i -> number(names.get(i), values.get(i)))
                .toArray();
    }

    double number(String name) {
        return number(name, get(name));
    }

    private static double number(String name, Object value) {
        if (value instanceof Double number) {
            return number;
        }
        throw new InputException(name + " must be a number");
    }

    /** A number stands for a constant vector. */
    double[] vector(String name, int size) {
        if (get(name) instanceof Double number) {
            return DoubleStream.generate(() -> number).limit(size).toArray();
        }
        if (get(name) instanceof double[] vector && vector.length == size) {
            return vector;
        }
        throw new InputException(name + " must be a number or a list of " + size + " numbers");
    }

    /** A number stands for that multiple of the identity. */
    double[][] matrix(String name, int size) {
        if (get(name) instanceof Double number) {
            double[][] diagonal = new double[size][size];
            IntStream.range(0, size).forEach(i -> diagonal[i][i] = number);
            return diagonal;
        }
        if (get(name) instanceof double[][] matrix
                && matrix.length == size
                && Arrays.stream(matrix).allMatch(row -> row.length == size)) {
            return matrix;
        }
        throw new InputException(name + " must be a number or a " + size + " by " + size + " matrix");
    }

    /** The saved root of a matrix, which has more digits, unless the matrix has been edited since. */
    Optional<double[][]> savedRoot(String matrixName, int size) {
        String rootName = matrixName + "Root";
        if (!names.contains(rootName) || !(get(matrixName) instanceof double[][])) {
            return Optional.empty();
        }
        double[][] root = matrix(rootName, size);
        double[][] square = Triangular.square(root);
        double[][] matrix = matrix(matrixName, size);
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                if (Math.abs(square[i][j] - matrix[i][j]) > 1e-13 * Math.sqrt(square[i][i]) * Math.sqrt(square[j][j])) {
                    return Optional.empty();
                }
            }
        }
        return Optional.of(root);
    }
}
