package dev.conjugate.core.model;

import org.apache.commons.numbers.gamma.LogGamma;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.WeibullDistribution;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** Log densities from Commons Statistics, or written out plainly where it has none. */
final class Textbook {
    private Textbook() {}

    static double beta(double alpha, double beta, double x) {
        return BetaDistribution.of(alpha, beta).logDensity(x);
    }

    static double gamma(double shape, double rate, double x) {
        return GammaDistribution.of(shape, 1 / rate).logDensity(x);
    }

    static double inverseGamma(double shape, double scale, double x) {
        return gamma(shape, scale, 1 / x) - 2 * Math.log(x);
    }

    static double normal(double mean, double variance, double x) {
        return NormalDistribution.of(mean, Math.sqrt(variance)).logDensity(x);
    }

    static double normalInverseGamma(NormalPrior<?, ?> belief, double scale, double mu, double variance) {
        return normal(belief.mean(), variance / belief.kappa(), mu) + inverseGamma(belief.shape(), scale, variance);
    }

    /** A row of n values with this mean and sd, by way of n values that have them. */
    static double sample(double[] row, double mu, double variance) {
        double step = row[2] * Math.sqrt((row[1] - 1) / 2);
        return row[1] == 1
                ? normal(mu, variance, row[0])
                : normal(mu, variance, row[0] - step)
                        + normal(mu, variance, row[0] + step)
                        + (row[1] - 2) * normal(mu, variance, row[0]);
    }

    static double lifetime(double time, double k, double event, double lambda) {
        var law = WeibullDistribution.of(k, Math.pow(lambda, -1 / k));
        return event == 1 ? law.logDensity(time) : Math.log(law.survivalProbability(time));
    }

    static double dirichlet(double[] a, double[] p) {
        return beta(a[0], a[1] + a[2], p[0]) + beta(a[1], a[2], p[1] / (1 - p[0])) - Math.log(1 - p[0]);
    }

    static double multivariateNormal(double[] mean, DMatrixRMaj precision, double[] x) {
        double squares = 0;
        for (int i = 0; i < mean.length; i++) {
            for (int j = 0; j < mean.length; j++) {
                squares += (x[i] - mean[i]) * precision.get(i, j) * (x[j] - mean[j]);
            }
        }
        return (Math.log(CommonOps_DDRM.det(precision)) - squares - mean.length * Math.log(2 * Math.PI)) / 2;
    }

    static double regression(LinearRegression belief, double[] theta) {
        return multivariateNormal(belief.mean(), times(new DMatrixRMaj(belief.kappa()), 1 / theta[3]), theta)
                + inverseGamma(belief.shape(), belief.scale(), theta[3]);
    }

    /** The inverse of the covariance in the parameters of three variables. */
    static DMatrixRMaj precision(double[] t) {
        var matrix = new DMatrixRMaj(new double[][] {{t[3], t[4], t[5]}, {t[4], t[6], t[7]}, {t[5], t[7], t[8]}});
        CommonOps_DDRM.invert(matrix);
        return matrix;
    }

    static double normalInverseWishart(MultivariateNormal belief, double[] theta) {
        DMatrixRMaj precision = precision(theta);
        var scale = new DMatrixRMaj(belief.scale());
        double df = belief.df();
        double logGamma3 = 1.5 * Math.log(Math.PI)
                + LogGamma.value(df / 2)
                + LogGamma.value((df - 1) / 2)
                + LogGamma.value((df - 2) / 2);
        return df / 2 * Math.log(CommonOps_DDRM.det(scale) / 8)
                - logGamma3
                + (df + 4) / 2 * Math.log(CommonOps_DDRM.det(precision))
                - CommonOps_DDRM.trace(CommonOps_DDRM.mult(scale, precision, null)) / 2
                + multivariateNormal(belief.mean(), times(precision, belief.kappa()), theta);
    }

    private static DMatrixRMaj times(DMatrixRMaj matrix, double factor) {
        DMatrixRMaj product = matrix.copy();
        CommonOps_DDRM.scale(factor, product);
        return product;
    }
}
