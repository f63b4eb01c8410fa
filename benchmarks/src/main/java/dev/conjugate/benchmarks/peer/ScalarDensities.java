package dev.conjugate.benchmarks.peer;

import dev.conjugate.core.distribution.Beta;
import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Gamma;
import dev.conjugate.core.distribution.InverseGamma;
import dev.conjugate.core.distribution.Pareto;
import java.util.function.DoubleUnaryOperator;

/** Hand-written densities of one or two parameters. Each is 0 at its mode. */
final class ScalarDensities {
    private ScalarDensities() {}

    static HandWritten of(Continuous law) {
        if (law instanceof Beta beta) {
            double a = beta.alpha();
            double total = a + beta.beta();
            double mode = Math.log(a / beta.beta());
            double sd = Math.sqrt(1 / a + 1 / beta.beta());
            double peak = a * mode - total * Math.log(total / beta.beta());
            return (OneParameter) (t, values) -> {
                double z = mode + sd * t[0];
                double odds = Math.exp(z);
                values[0] = odds / (1 + odds);
                return a * z - total * Math.log(1 + odds) - peak;
            };
        }
        if (law instanceof Gamma gamma) {
            return ofLogGamma(gamma.shape(), x -> x * (gamma.shape() / gamma.rate()));
        }
        if (law instanceof InverseGamma inverse) {
            return ofLogGamma(inverse.shape(), x -> inverse.scale() / inverse.shape() / x);
        }
        if (law instanceof Pareto pareto) {
            return ofLogGamma(1, x -> pareto.minimum() * Math.exp(x / pareto.shape()));
        }
        double mean = law.getMean();
        double sd = law.standardDeviation();
        return (OneParameter) (t, values) -> {
            values[0] = mean + sd * t[0];
            return -0.5 * t[0] * t[0];
        };
    }

    /** For a parameter that is a function of a Gamma variable of mean 1. */
    private static OneParameter ofLogGamma(double shape, DoubleUnaryOperator value) {
        double sd = 1 / Math.sqrt(shape);
        return (t, values) -> {
            double z = sd * t[0];
            double x = Math.exp(z);
            values[0] = value.applyAsDouble(x);
            return shape * (z - x + 1);
        };
    }

    @FunctionalInterface
    private interface OneParameter extends HandWritten {
        @Override
        default int dimension() {
            return 1;
        }
    }

    static final class OfNormalGamma implements HandWritten {
        private final double mean;
        private final double power;
        private final double typicalPrecision;
        private final double meanSd;
        private final double logSd;
        private final boolean asPrecision;

        OfNormalGamma(double mean, double kappa, double shape, double rate, boolean asPrecision) {
            this.mean = mean;
            this.asPrecision = asPrecision;
            power = shape + 0.5;
            typicalPrecision = power / rate;
            meanSd = 1 / Math.sqrt(kappa * typicalPrecision);
            logSd = 1 / Math.sqrt(power);
        }

        @Override
        public int dimension() {
            return 2;
        }

        @Override
        public double logDensity(double[] t, double[] values) {
            double z = logSd * t[1];
            double x = Math.exp(z);
            values[0] = mean + meanSd * t[0];
            values[1] = asPrecision ? typicalPrecision * x : 1 / (typicalPrecision * x);
            return power * (z - x + 1) - 0.5 * x * t[0] * t[0];
        }
    }
}
