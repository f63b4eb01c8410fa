package dev.conjugate.core.hierarchy.table;

import dev.conjugate.core.math.Triangular;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

/** Points and positive weights that stand for a measure in integrals of smooth functions. */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record GaussRule(double[] points, double[] weights) {
    private static final int MOST_POINTS = 13;

    public int size() {
        return points.length;
    }

    /**
     * The Gauss rule of this measure with the fewest points that meet a relative tolerance, for functions that are analytic
     * and bounded within a distance {@code reach} of it. Stieltjes' procedure gives its orthogonal polynomials.
     */
    public GaussRule condensed(double reach, double tolerance) {
        double mass = Arrays.stream(weights).sum();
        double origin = Triangular.dot(weights, points) / mass;
        double[] diagonal = new double[MOST_POINTS];
        double[] beside = new double[MOST_POINTS];
        double[] previous = new double[size()];
        double[] current = Arrays.stream(weights).map(w -> Math.sqrt(w / mass)).toArray();
        double error = 1;
        int order = 0;
        do {
            double centre = 0;
            for (int i = 0; i < size(); i++) {
                centre += current[i] * current[i] * (points[i] - origin);
            }
            double[] next = previous;
            for (int i = 0; i < size(); i++) {
                next[i] = (points[i] - origin - centre) * current[i] - (order == 0 ? 0 : beside[order - 1]) * next[i];
            }
            double length = Math.sqrt(Triangular.dot(next, next));
            Arrays.setAll(next, i -> next[i] / length);
            previous = current;
            current = next;
            diagonal[order] = centre;
            beside[order++] = length;
            error *= (length / reach) * (length / reach);
        } while (order < MOST_POINTS && error > tolerance);
        GaussRule centred = ofRecurrence(Arrays.copyOf(diagonal, order), beside, mass);
        return new GaussRule(Arrays.stream(centred.points).map(x -> origin + x).toArray(), centred.weights);
    }

    /** By the eigenvalues of the Jacobi matrix (Golub and Welsch), in increasing order. */
    private static GaussRule ofRecurrence(double[] diagonal, double[] beside, double mass) {
        int size = diagonal.length;
        if (size == 1) {
            return new GaussRule(diagonal, new double[] {mass});
        }
        var jacobi = new DMatrixRMaj(size, size);
        for (int i = 0; i < size; i++) {
            jacobi.set(i, i, diagonal[i]);
            if (i > 0) {
                jacobi.set(i, i - 1, beside[i - 1]);
                jacobi.set(i - 1, i, beside[i - 1]);
            }
        }
        var eigen = DecompositionFactory_DDRM.eig(size, true, true);
        if (!eigen.decompose(jacobi)) {
            throw new IllegalStateException("the points of a quadrature rule did not converge");
        }
        List<Integer> order = IntStream.range(0, size)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> eigen.getEigenvalue(i).real))
                .toList();
        return new GaussRule(
                order.stream().mapToDouble(i -> eigen.getEigenvalue(i).real).toArray(),
                order.stream()
                        .mapToDouble(i -> mass
                                * Math.pow(
                                        Objects.requireNonNull(eigen.getEigenVector(i))
                                                .get(0),
                                        2))
                        .toArray());
    }
}
