package dev.conjugate.benchmarks.peer;

import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.distribution.InverseGamma;
import dev.conjugate.core.distribution.Pareto;
import dev.conjugate.sampling.parallel.RandomBits;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** The loop for one parameter, with a t of two degrees of freedom: one uniform number and one square root. */
abstract class OneParameterLoop extends ScalarLoop {
    double value;

    static OneParameterLoop of(Continuous law) {
        if (law instanceof Beta beta) {
            return ofBeta(beta.alpha(), beta.beta());
        }
        if (law instanceof Gamma gamma) {
            double mean = gamma.getMean();
            return ofLogGamma(gamma.shape(), x -> x * mean);
        }
        if (law instanceof InverseGamma inverse) {
            double typical = inverse.scale() / inverse.shape();
            return ofLogGamma(inverse.shape(), x -> typical / x);
        }
        if (law instanceof Pareto pareto) {
            double inverseShape = 1 / pareto.shape();
            return ofLogGamma(1, x -> pareto.minimum() * Math.exp(x * inverseShape));
        }
        double mean = law.getMean();
        double sd = law.standardDeviation();
        return new OneParameterLoop() {
            @Override
            double logDensity(double t) {
                value = mean + sd * t;
                return -0.5 * t * t;
            }
        };
    }

    static OneParameterLoop ofBeta(double a, double b) {
        double mode = Math.log(a / b);
        double sd = Math.sqrt(1 / a + 1 / b);
        double peak = a * mode - (a + b) * Math.log((a + b) / b);
        return new OneParameterLoop() {
            @Override
            double logDensity(double t) {
                double z = mode + sd * t;
                double odds = Math.exp(z);
                value = odds / (1 + odds);
                return a * z - (a + b) * Math.log(1 + odds) - peak;
            }
        };
    }

    /** For a parameter that is a function of a Gamma variable of mean 1. */
    private static OneParameterLoop ofLogGamma(double shape, DoubleUnaryOperator parameter) {
        double sd = 1 / Math.sqrt(shape);
        return new OneParameterLoop() {
            @Override
            double logDensity(double t) {
                double z = sd * t;
                double x = Math.exp(z);
                value = parameter.applyAsDouble(x);
                return shape * (z - x + 1);
            }
        };
    }

    /** The log density, 0 at its mode, of a standardised coordinate; it also sets the value. */
    abstract double logDensity(double t);

    @Override
    final double propose() {
        double u = RandomBits.fraction(rng.nextLong());
        double stretch = 1 / Math.sqrt(2 * u * (1 - u));
        return Math.exp(logDensity(scale * (2 * u - 1) * stretch)) * stretch * stretch * stretch;
    }

    @Override
    final Sums weigh(int draws) {
        double weight = 0, squaredWeight = 0, first = 0, second = 0, squaredFirst = 0, squaredSecond = 0;
        for (int i = 0; i < draws; i++) {
            double w = propose();
            if (w > 0) {
                double wx = w * value;
                weight += w;
                squaredWeight += w * w;
                first += wx;
                second += wx * value;
                squaredFirst += wx * w;
                squaredSecond += wx * wx;
            }
        }
        return new Sums(
                weight * weight / squaredWeight, List.of(first / weight), second + squaredFirst + squaredSecond);
    }

    @Override
    final Sums accept(int draws, double bound) {
        double first = 0, second = 0;
        for (int accepted = 0; accepted < draws; ) {
            if (propose() > bound * rng.nextDouble()) {
                accepted++;
                first += value;
                second += value * value;
            }
        }
        return new Sums(draws, List.of(first / draws), second);
    }
}
