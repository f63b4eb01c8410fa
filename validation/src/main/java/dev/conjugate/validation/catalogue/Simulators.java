package dev.conjugate.validation.catalogue;

import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.math.Factors;
import dev.conjugate.validation.row.Row;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.AhrensDieterMarsagliaTsangGammaSampler;
import org.apache.commons.rng.sampling.distribution.ChengBetaSampler;
import org.apache.commons.rng.sampling.distribution.PoissonSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/** Draws of data from first principles, on Commons RNG, for checks that must not lean on {@code core}. Counts are small. */
final class Simulators {
    private Simulators() {}

    static double[] one(double outcome) {
        return new double[] {outcome};
    }

    static double normal(double mean, double sd, UniformRandomProvider rng) {
        return mean + sd * ZigguratSampler.NormalizedGaussian.of(rng).sample();
    }

    static double exponential(double rate, UniformRandomProvider rng) {
        return ZigguratSampler.Exponential.of(rng).sample() / rate;
    }

    static double gamma(double shape, double rate, UniformRandomProvider rng) {
        return AhrensDieterMarsagliaTsangGammaSampler.of(rng, shape, 1 / rate).sample();
    }

    static double beta(double a, double b, UniformRandomProvider rng) {
        return ChengBetaSampler.of(rng, a, b).sample();
    }

    static double poisson(double mean, UniformRandomProvider rng) {
        return PoissonSampler.of(rng, mean).sample();
    }

    static double failuresBefore(long successes, double p, UniformRandomProvider rng) {
        double failures = 0;
        for (long s = 0; s < successes; s++) {
            failures += Math.floor(exponential(-Math.log1p(-p), rng));
        }
        return failures;
    }

    /** The counts of each category in so many draws; the last takes whatever probability the others leave. */
    static double[] multinomial(long draws, double[] probabilities, UniformRandomProvider rng) {
        double[] counts = new double[probabilities.length];
        for (long draw = 0; draw < draws; draw++) {
            int category = 0;
            for (double left = rng.nextDouble();
                    category < counts.length - 1 && left >= probabilities[category];
                    category++) {
                left -= probabilities[category];
            }
            counts[category]++;
        }
        return counts;
    }

    /** The mean response, for parameters that are the coefficients, any intercept first, and then the spread. */
    static double line(double[] parameters, Row predictors, boolean hasIntercept) {
        int first = hasIntercept ? 1 : 0;
        return first * parameters[0]
                + IntStream.range(first, parameters.length - 1)
                        .mapToDouble(j -> parameters[j] * predictors.number(j - first))
                        .sum();
    }

    /** For parameters that are the means and then the upper triangle of the covariance. */
    static double[] multivariateNormal(int variables, double[] parameters, UniformRandomProvider rng) {
        double[][] covariance = new double[variables][variables];
        for (int i = 0, next = variables; i < variables; i++) {
            for (int j = i; j < variables; j++) {
                covariance[j][i] = parameters[next++];
            }
        }
        double[] x = Arrays.copyOf(parameters, variables);
        for (double[] axis : Factors.lowerRows(covariance)) {
            BlockMath.addMultiple(normal(0, 1, rng), axis, x, variables);
        }
        return x;
    }
}
