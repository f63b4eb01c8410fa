package dev.conjugate.core.model;

import dev.conjugate.core.math.Collinearity;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.RunningMean;
import dev.conjugate.core.math.Triangular;
import dev.conjugate.core.summary.Scatter;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Updates a Normal-inverse-Wishart prior. The scale gains the rows' scatter, and a term for the gap between the means. */
final class ScatterUpdate {
    private final double[] priorMean;
    private final double kappa;
    private final double[][] priorRoot;
    private final Scatter data;
    private final int size;
    private final double[][] root;

    /** sqrt(new^2 - old^2) for each diagonal entry of the root. Subtracting would cancel under a sharp prior. */
    private final double[] gains;

    ScatterUpdate(double[] priorMean, double kappa, double[][] priorRoot, Scatter data) {
        this.priorMean = priorMean;
        this.kappa = kappa;
        this.priorRoot = priorRoot;
        this.data = data;
        size = priorMean.length;
        root = Triangular.copy(priorRoot);

        double weight = data.count() == 0 ? 0 : Math.sqrt(kappa / (kappa + data.count()) * data.count());
        double[][] rows = Arrays.copyOf(data.root(), size + 1);
        rows[size] = new double[size];
        double[] high = data.mean();
        double[] low = data.meanLow();
        Arrays.setAll(rows[size], j -> weight * (high[j] - priorMean[j] + low[j]));
        for (double[] row : rows) {
            Triangular.absorb(root, row);
        }
        gains = IntStream.range(0, size)
                .mapToDouble(j -> Triangular.columnLength(rows, j))
                .toArray();
    }

    /** The posterior's mean. */
    double[] mean() {
        double[] high = data.mean();
        double[] low = data.meanLow();
        return IntStream.range(0, size)
                .mapToDouble(j -> RunningMean.pooled(priorMean[j], kappa, high[j], low[j], (double) data.count()))
                .toArray();
    }

    /** The root of the posterior's scale. */
    double[][] root() {
        for (int j = 0; j < size; j++) {
            double length = Triangular.columnLength(root, j);
            if (length != 0) {
                GammaState.checkedRate(0.5 * length * length, 0.5 * data.count());
            }
        }
        return Triangular.isFullRank(priorRoot)
                ? root
                : Collinearity.exposeCentred(root, mean(), kappa + data.count(), j -> priorRoot[j][j] == 0);
    }

    /** Each variable given those before it is a regression with a Gamma precision, so the evidence is a sum over them. */
    double logEvidence(double df) {
        double sum = 0.5 * size * Logs.ratio(kappa, kappa + data.count());
        for (int j = 0; j < size; j++) {
            // In a unit midway between the old and new roots, so that no square leaves the range of a double.
            double unit = Math.sqrt(priorRoot[j][j]) * Math.sqrt(root[j][j]);
            double before = priorRoot[j][j] / unit;
            double gain = gains[j] / unit;
            var precision = new GammaState(0.5 * (df - j), 0.5 * before * before);
            sum += precision.logEvidenceOfErrors(data.count(), 0.5 * gain * gain)
                    + j * Logs.ratio(priorRoot[j][j], root[j][j])
                    - data.count() * Math.log(unit);
        }
        return sum;
    }
}
