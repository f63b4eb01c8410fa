package dev.conjugate.benchmarks.peer;

import dev.conjugate.core.math.Triangular;
import dev.conjugate.core.model.LinearRegression;
import dev.conjugate.core.model.MultivariateNormal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.CompilerControl;

/** The loop for any number of parameters, which it keeps in arrays. */
abstract class VectorLoop extends ScalarLoop {
    private final double[] t;
    private final double[] values;

    VectorLoop(int dimension, int parameters) {
        t = new double[dimension];
        values = new double[parameters];
    }

    /** The log density, 0 at its mode, of standardised coordinates; it also fills the natural values. */
    abstract double logDensity(double[] t, double[] values);

    @Override
    @CompilerControl(CompilerControl.Mode.INLINE)
    final double propose() {
        double stretch = stretch();
        double squares = 0;
        for (int j = 0; j < t.length; j++) {
            double standard = stretch * gaussian.sample();
            t[j] = scale * standard;
            squares += standard * standard;
        }
        double base = 1 + 0.25 * squares;
        double inverseProposal = t.length % 2 == 0 ? base * base : base * base * Math.sqrt(base);
        for (int j = 1; j < t.length; j += 2) {
            inverseProposal *= base;
        }
        return Math.exp(logDensity(t, values)) * inverseProposal;
    }

    @Override
    final Sums weigh(int draws) {
        double[] moments = new double[4 * values.length];
        double weight = 0, squaredWeight = 0;
        for (int i = 0; i < draws; i++) {
            double w = propose();
            if (w > 0) {
                weight += w;
                squaredWeight += w * w;
                for (int p = 0; p < values.length; p++) {
                    double x = values[p];
                    double wx = w * x;
                    moments[4 * p] += wx;
                    moments[4 * p + 1] += wx * x;
                    moments[4 * p + 2] += wx * w;
                    moments[4 * p + 3] += wx * wx;
                }
            }
        }
        return sums(weight * weight / squaredWeight, weight, moments);
    }

    @Override
    final Sums accept(int draws, double bound) {
        double[] moments = new double[4 * values.length];
        for (int accepted = 0; accepted < draws; ) {
            if (propose() > bound * rng.nextDouble()) {
                accepted++;
                for (int p = 0; p < values.length; p++) {
                    double x = values[p];
                    moments[4 * p] += x;
                    moments[4 * p + 1] += x * x;
                }
            }
        }
        return sums(draws, draws, moments);
    }

    private Sums sums(double effectiveDraws, double weight, double[] moments) {
        List<Double> means = IntStream.range(0, values.length)
                .mapToObj(p -> moments[4 * p] / weight)
                .toList();
        return new Sums(effectiveDraws, means, Arrays.stream(moments).sum());
    }

    /** By stick breaking, which leaves independent Beta shares. */
    static final class OfDirichlet extends VectorLoop {
        private final OneParameterLoop[] shares;

        OfDirichlet(double[] concentrations) {
            super(concentrations.length - 1, concentrations.length);
            shares = new OneParameterLoop[concentrations.length - 1];
            Arrays.setAll(
                    shares,
                    k -> OneParameterLoop.ofBeta(
                            concentrations[k],
                            Arrays.stream(concentrations).skip(k + 1L).sum()));
        }

        @Override
        double logDensity(double[] t, double[] values) {
            double sum = 0;
            double rest = 1;
            for (int k = 0; k < shares.length; k++) {
                sum += shares[k].logDensity(t[k]);
                values[k] = rest * shares[k].value;
                rest -= values[k];
            }
            values[shares.length] = rest;
            return sum;
        }
    }

    /** With the coefficients whitened at the typical variance. */
    static final class OfRegression extends VectorLoop {
        private final double[] mean;
        private final double[][] factor;
        private final double power;
        private final double logSd;
        private final double typicalVariance;

        OfRegression(LinearRegression posterior) {
            super(posterior.mean().length + 1, posterior.mean().length + 1);
            mean = posterior.mean();
            power = posterior.shape() + mean.length / 2.0;
            logSd = 1 / Math.sqrt(power);
            typicalVariance = posterior.scale() / power;
            factor = Triangular.times(Triangular.inverse(posterior.kappaRoot()), Math.sqrt(typicalVariance));
        }

        @Override
        double logDensity(double[] t, double[] values) {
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
    static final class OfTwoVariables extends VectorLoop {
        private final double[] mean;
        private final double[][] root;
        private final double meanScale;
        private final double firstShape;
        private final double secondShape;
        private final double firstSd;
        private final double secondSd;

        OfTwoVariables(MultivariateNormal posterior) {
            super(5, 5);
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
        double logDensity(double[] t, double[] values) {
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
