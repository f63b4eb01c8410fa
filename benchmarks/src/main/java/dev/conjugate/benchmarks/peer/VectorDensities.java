package dev.conjugate.benchmarks.peer;

import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.joint.Triangular;
import dev.conjugate.core.model.LinearRegression;
import dev.conjugate.core.model.MultivariateNormal;
import java.util.Arrays;

/** Hand-written densities of several parameters. Each is 0 at its mode. */
final class VectorDensities {
    private VectorDensities() {}

    /** By stick breaking, which leaves independent Beta shares. */
    static final class OfDirichlet implements HandWritten {
        private final HandWritten[] shares;
        private final double[] one = new double[1];

        OfDirichlet(double[] concentrations) {
            shares = new HandWritten[concentrations.length - 1];
            Arrays.setAll(
                    shares,
                    k -> ScalarDensities.of(Beta.of(
                            concentrations[k],
                            Arrays.stream(concentrations).skip(k + 1L).sum())));
        }

        @Override
        public int dimension() {
            return shares.length;
        }

        @Override
        public int parameters() {
            return shares.length + 1;
        }

        @Override
        public double logDensity(double[] t, double[] values) {
            double sum = 0;
            double rest = 1;
            for (int k = 0; k < shares.length; k++) {
                one[0] = t[k];
                sum += shares[k].logDensity(one, one);
                values[k] = rest * one[0];
                rest -= values[k];
            }
            values[shares.length] = rest;
            return sum;
        }
    }

    /** With the coefficients whitened at the typical variance. */
    static final class OfRegression implements HandWritten {
        private final double[] mean;
        private final double[][] factor;
        private final double power;
        private final double logSd;
        private final double typicalVariance;

        OfRegression(LinearRegression posterior) {
            mean = posterior.mean();
            power = posterior.shape() + mean.length / 2.0;
            logSd = 1 / Math.sqrt(power);
            typicalVariance = posterior.scale() / power;
            factor = Triangular.times(Triangular.inverse(posterior.kappaRoot()), Math.sqrt(typicalVariance));
        }

        @Override
        public int dimension() {
            return mean.length + 1;
        }

        @Override
        public double logDensity(double[] t, double[] values) {
            int k = mean.length;
            double squares = 0;
            for (int i = 0; i < k; i++) {
                double value = mean[i];
                for (int j = i; j < k; j++) {
                    value += factor[i][j] * t[j];
                }
                values[i] = value;
                squares += t[i] * t[i];
            }
            double z = logSd * t[k];
            double x = Math.exp(z);
            values[k] = typicalVariance / x;
            return power * (z - x + 1) - 0.5 * x * squares;
        }
    }

    /** A Normal-inverse-Wishart of two variables, unrolled, on Bartlett's factors. */
    static final class OfTwoVariables implements HandWritten {
        private final double[] mean;
        private final double[][] root;
        private final double meanScale;
        private final double firstShape;
        private final double secondShape;
        private final double firstSd;
        private final double secondSd;

        OfTwoVariables(MultivariateNormal posterior) {
            mean = posterior.mean();
            root = posterior.scaleRoot();
            if (mean.length != 2) {
                throw new IllegalArgumentException("this peer is for two variables, but there were " + mean.length);
            }
            meanScale = 1 / Math.sqrt(posterior.kappa());
            firstShape = (posterior.df() - 1) / 2;
            secondShape = posterior.df() / 2;
            firstSd = 1 / Math.sqrt(firstShape);
            secondSd = 1 / Math.sqrt(secondShape);
        }

        @Override
        public int dimension() {
            return 5;
        }

        @Override
        public double logDensity(double[] t, double[] values) {
            double firstLog = firstSd * t[3];
            double secondLog = secondSd * t[4];
            double first = Math.exp(firstLog);
            double second = Math.exp(secondLog);
            double a = 1 / Math.sqrt(2 * firstShape * first);
            double b = 1 / Math.sqrt(2 * secondShape * second);
            double g11 = root[0][0] * a;
            double g22 = root[1][1] * b;
            double g21 = (root[0][1] - g22 * t[2]) * a;
            values[0] = mean[0] + meanScale * g11 * t[0];
            values[1] = mean[1] + meanScale * (g21 * t[0] + g22 * t[1]);
            values[2] = g11 * g11;
            values[3] = g11 * g21;
            values[4] = g21 * g21 + g22 * g22;
            return firstShape * (firstLog - first + 1)
                    + secondShape * (secondLog - second + 1)
                    - 0.5 * (t[0] * t[0] + t[1] * t[1] + t[2] * t[2]);
        }
    }
}
