package dev.conjugate.core.model;

import dev.conjugate.core.math.Collinearity;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.Rows;
import dev.conjugate.core.math.Triangular;
import dev.conjugate.core.summary.Scatter;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The least-squares fit to the data together with rows that stand for the prior: for a prior of root R and mean m, the
 * rows of R with the responses R m. Its coefficients are the posterior mean.
 */
final class LeastSquares {
    private final double[][] priorRoot;
    private final double[] priorMean;
    private final Scatter data;
    private final int size;
    /** The root for the columns [1, predictors, response], less the first if there is no intercept. */
    private final double[][] joint;

    private final double[] coefficients;
    private final double residual;

    /** A fit may be exact only under a prior whose scale is 0. */
    LeastSquares(double[][] priorRoot, double[] priorMean, boolean mayBeExact, Scatter data) {
        this.priorRoot = priorRoot;
        this.priorMean = priorMean;
        this.data = data;
        size = priorMean.length;
        joint = ofResiduals(new double[size]);
        if (mayBeExact || !Triangular.isFullRank(priorRoot)) {
            IntPredicate suspect = j -> j == size ? mayBeExact : priorRoot[j][j] == 0;
            if (size == data.width()) {
                Collinearity.expose(joint, suspect);
            } else {
                Collinearity.exposeUncentred(joint, (double) data.count(), suspect);
            }
        }
        coefficients = Triangular.coefficients(joint, size);
        if (!Triangular.isFullRank(root())) {
            residual = joint[size][size];
            return;
        }
        // Collinear columns, a small intercept or a close fit make the answers differences of large numbers. Fitting
        // the residuals of the first solution recovers the lost digits.
        double[][] refit = ofResiduals(coefficients);
        double[] correction = Triangular.coefficients(refit, size);
        Arrays.setAll(coefficients, i -> coefficients[i] + correction[i]);
        residual = joint[size][size] == 0 && mayBeExact ? 0 : refit[size][size];
    }

    /** The root of the posterior's kappa. */
    double[][] root() {
        return Triangular.leading(joint, size);
    }

    /** Half the residual sum of squares. */
    double halfSquares() {

        return Rows.keptPositive(0.5 * residual * residual, residual);
    }

    /** Half the log of the determinant of the prior's kappa over the posterior's. */
    double logDeterminantRatio() {
        return IntStream.range(0, size)
                .mapToDouble(i -> Logs.ratio(priorRoot[i][i], joint[i][i]))
                .sum();
    }

    double[] coefficients() {
        return coefficients;
    }

    /** The joint root, with each response less what these coefficients predict for it. */
    private double[][] ofResiduals(double[] coefficients) {
        double[] shift = new double[size];
        Arrays.setAll(shift, i -> priorMean[i] - coefficients[i]);
        double[][] root = new double[size + 1][size + 1];
        for (int i = 0; i < size; i++) {
            System.arraycopy(priorRoot[i], 0, root[i], 0, size);
            root[i][size] = Triangular.dot(shift, priorRoot[i]);
        }
        for (double[] row : data.residualRows(coefficients)) {
            Triangular.absorb(root, Arrays.copyOfRange(row, row.length - root.length, row.length));
        }
        return root;
    }
}
