package dev.conjugate.cli.draws;

import dev.conjugate.cli.input.DrawColumns;
import dev.conjugate.cli.input.DrawConsumer;
import dev.conjugate.validation.row.InputException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** Makes the upper triangle of a covariance matrix from the entries that a file has of that matrix or of its inverse. */
final class MatrixColumns {
    private static final String COVARIANCE = "covariance";
    private static final String PRECISION = "precision";

    /** Mirrored entries may differ by this share of their scale, as after an inversion in single precision. */
    private static final double ASYMMETRY = 1e-3;

    private final int size;
    private final boolean isInverse;

    /** The means, the entries that stand for the upper triangle, and then those that mirror some of them. */
    private final List<String> names;

    /** Per mirroring entry: its row, its column, and the position of the entry that it mirrors. */
    private final List<int[]> mirrors = new ArrayList<>();

    private final int[] diagonal;
    private final DMatrixRMaj matrix;
    private final double[] draw;
    private long draws;
    private Optional<String> flaw = Optional.empty();

    MatrixColumns(List<String> parameters, DrawColumns columns, DrawFiles files) {
        List<String> variables = variables(parameters);
        size = variables.size();
        String precision = entry(PRECISION, variables, 0, 0);
        String covariance = entry(COVARIANCE, variables, 0, 0);
        if (columns.isNamed(precision) && columns.isNamed(covariance)) {
            throw new InputException("--parameter names covariance and precision; give the matrix in one form");
        }
        isInverse = columns.isNamed(precision)
                || (!columns.isNamed(covariance) && !files.has(covariance) && files.has(precision));
        String form = isInverse ? PRECISION : COVARIANCE;
        names = new ArrayList<>(parameters.subList(0, size));
        diagonal = new int[size];
        List<String> mirrored = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            diagonal[i] = names.size();
            for (int j = i; j < size; j++) {
                String upper = entry(form, variables, i, j);
                String lower = entry(form, variables, j, i);
                if (j > i && files.has(upper) && files.has(lower)) {
                    mirrors.add(new int[] {i, j, names.size()});
                    mirrored.add(lower);
                }
                names.add(files.has(lower) && !files.has(upper) ? lower : upper);
            }
        }
        draw = new double[names.size()];
        names.addAll(mirrored);
        matrix = new DMatrixRMaj(size, size);
    }

    static boolean appliesTo(List<String> parameters) {
        return parameters.get(parameters.size() - 1).startsWith(COVARIANCE + "[");
    }

    /** Every entry of both matrices. */
    static List<String> alternatives(List<String> parameters) {
        List<String> variables = variables(parameters);
        int size = variables.size();
        return Stream.of(COVARIANCE, PRECISION)
                .flatMap(form ->
                        IntStream.range(0, size * size).mapToObj(k -> entry(form, variables, k / size, k % size)))
                .toList();
    }

    private static List<String> variables(List<String> parameters) {
        return parameters.stream()
                .takeWhile(name -> !name.startsWith(COVARIANCE + "["))
                .map(mean -> mean.substring(mean.indexOf('[') + 1, mean.length() - 1))
                .toList();
    }

    private static String entry(String form, List<String> variables, int row, int column) {
        return form + "[" + variables.get(row) + "," + variables.get(column) + "]";
    }

    /** What to read from the files. */
    List<String> names() {
        return names;
    }

    boolean isInverted(int parameter) {
        return isInverse && parameter >= size;
    }

    /** The first draw that is no such matrix. */
    Optional<String> flaw() {
        return flaw;
    }

    /** Takes the values of {@link #names} in one reading, and hands on the model's parameters. */
    DrawConsumer feeding(DrawConsumer consumer) {
        draws = 0;
        return (chain, values, logWeight) -> {
            draws++;
            boolean counts = logWeight > Double.NEGATIVE_INFINITY && flaw.isEmpty();
            System.arraycopy(values, 0, draw, 0, draw.length);
            if (counts) {
                flaw = asymmetry(values);
            }
            if (isInverse && !invert() && counts && flaw.isEmpty()) {
                flaw = Optional.of("the precision matrix of draw " + draws + " is not positive definite");
            }
            consumer.accept(chain, draw, logWeight);
        };
    }

    private Optional<String> asymmetry(double[] values) {
        for (int m = 0; m < mirrors.size(); m++) {
            int[] mirror = mirrors.get(m);
            double upper = values[mirror[2]];
            double lower = values[draw.length + m];
            double scale = Math.sqrt(Math.abs(values[diagonal[mirror[0]]] * values[diagonal[mirror[1]]]));
            if (Double.isFinite(upper + scale)
                    && !(Math.abs(upper - lower) <= ASYMMETRY * scale)
                    && !roundedApart(upper, lower)) {
                return Optional.of("the matrix of draw " + draws + " is not symmetric: " + names.get(mirror[2]) + " is "
                        + upper + ", but " + names.get(draw.length + m) + " is " + lower);
            }
        }
        return Optional.empty();
    }

    /** Whether the two differ by one in their last decimal place, as nearly equal numbers may once rounded. */
    private static boolean roundedApart(double a, double b) {
        return Double.isFinite(b)
                && BigDecimal.valueOf(a)
                        .subtract(BigDecimal.valueOf(b))
                        .abs()
                        .unscaledValue()
                        .equals(BigInteger.ONE);
    }

    private boolean invert() {
        for (int i = 0, k = size; i < size; i++) {
            for (int j = i; j < size; j++, k++) {
                matrix.set(i, j, draw[k]);
                matrix.set(j, i, draw[k]);
            }
        }
        boolean isDefinite = CommonOps_DDRM.invertSPD(matrix, matrix);
        for (int i = 0, k = size; i < size; i++) {
            for (int j = i; j < size; j++, k++) {
                draw[k] = isDefinite ? matrix.get(i, j) : Double.NaN;
            }
        }
        return isDefinite;
    }
}
