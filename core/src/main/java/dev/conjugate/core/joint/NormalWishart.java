package dev.conjugate.core.joint;

import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.Triangular;
import java.io.Serializable;
import java.util.Arrays;

/** The law of a mean vector mu and a precision matrix P: P is Wishart, and mu given P is Normal(mean, (kappa P)^-1). */
public final class NormalWishart implements Serializable {
    private static final long serialVersionUID = 1L;

    private final double[] mean;
    private final double kappa;
    private final Wishart precision;

    public NormalWishart(double[] mean, double kappa, Wishart precision) {
        this.mean = Triangular.checkedCopy("mean", mean, precision.scale().length);
        this.kappa = Checks.positive("kappa", kappa);
        this.precision = precision;
    }

    public double[] mean() {
        return mean.clone();
    }

    public double kappa() {
        return kappa;
    }

    /** The marginal law of P. */
    public Wishart precision() {
        return precision;
    }

    /** The joint log density. */
    public double logDensity(double[] mu, double[][] precisionMatrix) {
        double[] offset = Triangular.checkedCopy("mu", mu, mean.length);
        Arrays.setAll(offset, i -> offset[i] - mean[i]);
        double[][] root = Triangular.times(Triangular.of("precision", precisionMatrix, mean.length), Math.sqrt(kappa));
        double sum = precision.logDensity(precisionMatrix) + Triangular.logDeterminant(root);
        for (double[] row : root) {
            double z = Triangular.dot(row, offset);
            sum -= 0.5 * z * z + Logs.HALF_LOG_2_PI;
        }
        return sum;
    }

    @Override
    public String toString() {
        return "NormalWishart[mean=" + Arrays.toString(mean) + ", kappa=" + kappa + ", precision=" + precision + "]";
    }
}
