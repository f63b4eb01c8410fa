package dev.conjugate.sampling.model;

import dev.conjugate.sampling.Target;
import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.math.Factors;
import dev.conjugate.sampling.support.Spread;
import dev.conjugate.sampling.support.Support;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.numbers.core.Sum;
import org.apache.commons.numbers.gamma.LogBeta;
import org.apache.commons.numbers.gamma.LogGamma;

/**
 * The textbook prior densities as targets. Hyperparameters on or past the edge of their range, such as a rate of 0, give
 * the improper density of the same form, without a normalising constant.
 */
public final class Priors {
    private Priors() {}

    public static Target beta(double alpha, double beta) {
        return Kernel.beta(0, alpha - 1, beta - 1, alpha > 0 && beta > 0 ? -LogBeta.value(alpha, beta) : 0);
    }

    public static Target dirichlet(double... concentrations) {
        Sum constant = Sum.create();
        double earlier = concentrations[0];
        for (int k = 1; k < concentrations.length; k++) {
            constant.add(-LogBeta.value(earlier, concentrations[k]));
            earlier += concentrations[k];
        }
        double[] powers = Arrays.stream(concentrations).map(a -> a - 1).toArray();
        return Kernel.power(Support.simplex(powers.length), powers, constant.getAsDouble(), constant.getAsDouble());
    }

    public static Target gamma(double shape, double rate) {
        return Kernel.gamma(Support.POSITIVE, shape - 1, rate, logGammaNormaliser(shape, rate));
    }

    public static Target inverseGamma(double shape, double scale) {
        return spread(Spread.VARIANCE, 0, shape, scale, 0);
    }

    /** A minimum of 0 gives a power of x on all positive numbers. */
    public static Target pareto(double shape, double minimum) {
        double constant = shape > 0 && minimum > 0 ? Math.log(shape) + shape * Math.log(minimum) : 0;
        Support support = minimum > 0 ? Support.beyond(minimum) : Support.POSITIVE;
        return Kernel.power(support, new double[] {-shape - 1}, constant, constant);
    }

    /** An infinite sd gives the flat density. */
    public static Target normal(double mean, double sd) {
        double constant = Double.isInfinite(sd) ? 0 : -Math.log(sd) - 0.5 * Kernel.LOG_TWO_PI;
        return Kernel.squares(Support.REAL, new double[][] {{1 / sd, 0}}, new double[] {mean}, constant);
    }

    /** Normal(mu | mean, 1 / (kappa precision)) Gamma(precision | shape, rate). */
    public static Target normalGamma(double mean, double kappa, double shape, double rate) {
        return locationsGivenSpread(
                Spread.PRECISION, new double[] {mean}, new double[][] {{Math.sqrt(kappa)}}, shape, rate);
    }

    /** Normal(mu | mean, variance / kappa) InverseGamma(variance | shape, scale). */
    public static Target normalInverseGamma(double mean, double kappa, double shape, double scale) {
        return normalInverseGamma(new double[] {mean}, new double[][] {{Math.sqrt(kappa)}}, shape, scale);
    }

    /** Normal(beta | mean, variance (R'R)^-1) InverseGamma(variance | shape, scale), for a triangular R. */
    public static Target normalInverseGamma(double[] mean, double[][] kappaRoot, double shape, double scale) {
        return locationsGivenSpread(Spread.VARIANCE, mean.clone(), kappaRoot, shape, scale);
    }

    /** Normal(mu | mean, covariance / kappa) InverseWishart(covariance | df, R'R), for a triangular R. */
    public static Target normalInverseWishart(double[] mean, double kappa, double df, double[][] scaleRoot) {
        int d = mean.length;
        double[][] rows = new double[d + 1][d + 1];
        rows[0][0] = Math.sqrt(kappa);
        double constant = 0.5 * d * (Math.log(kappa) - Kernel.LOG_TWO_PI)
                + df * (Factors.logDeterminant(scaleRoot) - 0.5 * d * Math.log(2))
                - 0.25 * d * (d - 1) * Math.log(Math.PI);
        for (int j = 0; j < d; j++) {
            System.arraycopy(scaleRoot[j], 0, rows[1 + j], 1, d);
            constant -= df > j ? LogGamma.value((df - j) / 2) : Double.NaN;
        }
        return Kernel.matrix(rows, mean.clone(), 0.5 + (df + d + 1) / 2, orZero(constant));
    }

    /** The top of a hierarchy: mu with a prior of one parameter, and an independent tau. See {@link GroupLikelihood}. */
    public static Target hierarchy(Target mu, ScaleDensity tau) {
        Support support = Support.product(mu.support(), Support.POSITIVE);
        return new Kernel(support, mu.roundingError(), false, (points, logDensity) -> {
            mu.addLogDensity(points, logDensity);
            tau.add(points, points.value(1), points.coordinate(1), logDensity);
        });
    }

    /** Independent Normal coefficients, of which those with an infinite sd are flat, and then an independent sigma. */
    public static Target coefficientsAndSigma(double[] means, double[] sds, ScaleDensity sigma) {
        int k = means.length;
        double[] mean = means.clone();
        double[] sd = sds.clone();
        return new Kernel(Support.locationsAndSpread(k, Spread.SD), 0, false, (points, logDensity) -> {
            int n = points.size();
            double[] work = points.scratch(3);
            BlockMath.affine(0, -0.5, points.coordinate(k), work, n);
            sigma.add(points, points.value(k), work, logDensity);
            for (int j = 0; j < k; j++) {
                if (Double.isFinite(sd[j])) {
                    // Measured from the centre, a coefficient keeps the digits that its value has rounded away.
                    BlockMath.multiply(points.coordinate(j), points.value(k), work, n);
                    double constant = -Math.log(sd[j]) - 0.5 * Kernel.LOG_TWO_PI;
                    Kernel.addNormal(constant, 1 / sd[j], work, mean[j] - points.centre(j), logDensity, n);
                }
            }
        });
    }

    /**
     * The sum of proper densities, weighted in proportion to exp(logWeight). They must have one support, except that each
     * may lie {@link Support#beyond} an edge of its own.
     */
    public static Target mixture(double[] logWeights, List<Target> components) {
        return MixedDensity.of(logWeights, components);
    }

    private static Target locationsGivenSpread(
            Spread spread, double[] mean, double[][] root, double shape, double rate) {
        int k = mean.length;
        double[][] rows =
                Arrays.stream(root).map(row -> Arrays.copyOf(row, k + 1)).toArray(double[][]::new);
        double constant = orZero(Factors.logDeterminant(root) - 0.5 * k * Kernel.LOG_TWO_PI);
        Target ofSpread = spread(spread, k, shape, rate, constant);
        return Kernel.product(ofSpread, Kernel.squares(ofSpread.support(), rows, mean, 0));
    }

    // In the precision t, a Gamma density goes as t^(shape - 1), and an inverse Gamma of the variance as t^(shape + 1).
    // The Normal density of each location brings another t^0.5.
    private static Target spread(Spread spread, int locations, double shape, double rate, double constant) {
        return Kernel.gamma(
                Support.locationsAndSpread(locations, spread),
                shape - spread.power() + 0.5 * locations,
                rate,
                constant + logGammaNormaliser(shape, rate));
    }

    private static double logGammaNormaliser(double shape, double rate) {
        return shape > 0 && rate > 0 ? Kernel.logGammaNormaliser(shape, rate) : 0;
    }

    private static double orZero(double constant) {
        return Double.isFinite(constant) ? constant : 0;
    }
}
