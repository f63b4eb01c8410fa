package dev.conjugate.validation.catalogue;

import dev.conjugate.core.joint.Triangular;
import dev.conjugate.core.math.Checks;
import dev.conjugate.validation.row.InputException;
import dev.conjugate.validation.row.Names;
import dev.conjugate.validation.row.Values;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Named numbers, vectors and matrices, in order. */
public final class Hyperparameters {
    private final Map<String, Object> values = new LinkedHashMap<>();

    static Hyperparameters parse(Map<String, String> typed) {
        var parsed = new Hyperparameters();
        typed.forEach((name, text) -> parsed.put(name, Values.real(name, text)));
        return parsed;
    }

    static Hyperparameters of(List<String> names, double... numbers) {
        var named = new Hyperparameters();
        IntStream.range(0, numbers.length).forEach(i -> named.put(names.get(i), numbers[i]));
        return named;
    }

    public Hyperparameters put(String name, double number) {
        values.put(name, number);
        return this;
    }

    public Hyperparameters put(String name, double[] vector) {
        values.put(name, vector);
        return this;
    }

    public Hyperparameters put(String name, double[][] matrix) {
        values.put(name, matrix);
        return this;
    }

    /** Each value is a {@code Double}, a {@code double[]} or a {@code double[][]}. */
    public Map<String, Object> asMap() {
        return Collections.unmodifiableMap(values);
    }

    List<String> names() {
        return List.copyOf(values.keySet());
    }

    /** Refuses names that are neither required nor optional, and then required ones that are absent. */
    void expect(List<String> required, String... optional) {
        for (String name : values.keySet()) {
            if (!required.contains(name) && !List.of(optional).contains(name)) {
                throw Names.unknown("hyperparameter", name, required);
            }
        }
        for (String name : required) {
            if (!values.containsKey(name)) {
                throw new InputException("the prior lacks " + name + "; it needs " + Names.list(required));
            }
        }
    }

    double[] numbers(List<String> names) {
        return names.stream().mapToDouble(this::number).toArray();
    }

    double number(String name) {
        if (values.get(name) instanceof Double number) {
            return number;
        }
        throw new InputException(name + " must be a number");
    }

    /** A number stands for a constant vector. */
    double[] vector(String name, int size) {
        if (values.get(name) instanceof Double number) {
            return DoubleStream.generate(() -> number).limit(size).toArray();
        }
        if (values.get(name) instanceof double[] vector && vector.length == size) {
            return vector;
        }
        throw new InputException(name + " must be a number or a list of " + size + " numbers");
    }

    /** A number stands for that multiple of the identity. */
    double[][] matrix(String name, int size) {
        if (values.get(name) instanceof Double number) {
            return Triangular.times(Triangular.ofIdentity(1, size), Checks.positive(name, number));
        }
        if (values.get(name) instanceof double[][] matrix
                && matrix.length == size
                && Arrays.stream(matrix).allMatch(row -> row.length == size)) {
            return matrix;
        }
        throw new InputException(name + " must be a number or a " + size + " by " + size + " matrix");
    }

    /** The saved root of a matrix, which has more digits, unless the matrix has been edited since. */
    Optional<double[][]> root(String matrixName, String rootName, int size) {
        if (!values.containsKey(rootName) || !(values.get(matrixName) instanceof double[][])) {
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
