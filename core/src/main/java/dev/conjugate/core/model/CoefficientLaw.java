package dev.conjugate.core.model;

import dev.conjugate.core.distribution.Normal;
import dev.conjugate.core.distribution.StudentT;
import dev.conjugate.core.math.Triangular;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** A regression's proper joint law: for a Gamma precision t, sqrt(t) root (beta - mean) is standard Normal. */
@SuppressWarnings("ArrayRecordComponent") // never compared
record CoefficientLaw(double[] mean, double[][] root, GammaState precision) {

    /** The law of a weighted sum of the coefficients, plus this multiple of a new row's error. */
    StudentT combination(double[] weights, double errors) {
        double spread = Math.hypot(Triangular.length(Triangular.solveTransposed(root, weights)), errors);
        return precision.mixedNormal(Triangular.dot(weights, mean), spread);
    }

    /** The law of each coefficient. */
    List<StudentT> marginals() {
        double[][] inverse = Triangular.transposedInverse(root);
        return IntStream.range(0, mean.length)
                .mapToObj(i -> precision.mixedNormal(mean[i], Triangular.columnLength(inverse, i)))
                .toList();
    }

    /** Draws the coefficients and, in the last column, the variance. */
    void fill(UniformRandomProvider rng, double[][] columns, int count) {
        int size = mean.length;
        double[] spread = columns[size];
        precision.fillSd(rng, spread, count);
        // Solves R x = z from the last coefficient up, for all draws at once.
        for (int i = size - 1; i >= 0; i--) {
            Normal.of(0, 1 / root[i][i]).fill(rng, columns[i], count);
            for (int j = i + 1; j < size; j++) {
                double weight = root[i][j] / root[i][i];
                double[] later = columns[j];
                double[] column = columns[i];
                for (int draw = 0; draw < count; draw++) {
                    column[draw] -= weight * later[draw];
                }
            }
        }
        for (int i = 0; i < size; i++) {
            for (int draw = 0; draw < count; draw++) {
                columns[i][draw] = mean[i] + spread[draw] * columns[i][draw];
            }
        }
        for (int draw = 0; draw < count; draw++) {
            spread[draw] *= spread[draw];
        }
    }
}
