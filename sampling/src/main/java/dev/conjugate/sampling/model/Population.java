package dev.conjugate.sampling.model;

import dev.conjugate.sampling.math.BlockMath;
import dev.conjugate.sampling.support.Points;

/**
 * The textbook density of the groups' parameters given mu and tau, which are parameters 0 and 1. Each is written in the
 * groups' deviations from mu, so that it keeps its digits as tau nears 0.
 */
enum Population {
    /** Normal(mu, tau). */
    NORMAL {
        @Override
        void add(Points points, int groups, double[] logDensity) {
            int n = points.size();
            double[] inverse = inverseTau(points);
            BlockMath.addLinear(-0.5 * groups * Kernel.LOG_TWO_PI, -groups, points.coordinate(1), 0, logDensity, n);
            for (int j = 2; j < 2 + groups; j++) {
                double[] deviation = points.deviation(j);
                for (int i = 0; i < n; i++) {
                    double z = deviation[i] * inverse[i];
                    logDensity[i] -= 0.5 * z * z;
                }
            }
        }
    },

    /** Beta(k mu, k (1 - mu)), with k = 1 / tau^2. */
    BETA {
        @Override
        void add(Points points, int groups, double[] logDensity) {
            double[] inverse = inverseTau(points);
            double[] mu = points.value(0);
            double[] logMu = points.log(0);
            double[] logRest = points.logComplement(0);
            double[] rest = points.scratch(1);
            BlockMath.exp(logRest, rest, points.scratch(2), points.size());
            for (int i = 0; i < points.size(); i++) {
                double k = inverse[i] * inverse[i];
                double logK = -2 * points.coordinate(1)[i];
                logDensity[i] += groups
                        * (Kernel.logGammaPeak(k * mu[i], logK + logMu[i])
                                + Kernel.logGammaPeak(k * rest[i], logK + logRest[i])
                                - Kernel.logGammaPeak(k, logK));
            }
            for (int j = 2; j < 2 + groups; j++) {
                double[] deviation = points.deviation(j);
                double[] log = points.log(j);
                double[] logComplement = points.logComplement(j);
                for (int i = 0; i < points.size(); i++) {
                    double d = deviation[i];
                    double v = mu[i] * rest[i];
                    double divergence = Math.abs(d) < SMALL
                            ? v * d * d * (0.5 + d * ((rest[i] - mu[i]) / 6 + d * (1 - 6 * v) / 24))
                            : mu[i] * (logMu[i] - log[i]) + rest[i] * (logRest[i] - logComplement[i]);
                    logDensity[i] -= cost(d, divergence, inverse[i]) + log[i] + logComplement[i];
                }
            }
        }
    },

    /** Gamma(k, rate k / mu), with k = 1 / tau^2. */
    GAMMA {
        @Override
        void add(Points points, int groups, double[] logDensity) {
            double[] inverse = inverseTau(points);
            double[] ratio = points.scratch(1);
            for (int i = 0; i < points.size(); i++) {
                logDensity[i] += groups * Kernel.logGammaPeak(inverse[i] * inverse[i], -2 * points.coordinate(1)[i]);
            }
            for (int j = 2; j < 2 + groups; j++) {
                double[] deviation = points.deviation(j);
                double[] log = points.log(j);
                BlockMath.exp(deviation, ratio, points.scratch(2), points.size());
                for (int i = 0; i < points.size(); i++) {
                    double d = deviation[i];
                    double divergence = Math.abs(d) < SMALL ? d * d * (0.5 + d * (1.0 / 6 + d / 24)) : ratio[i] - 1 - d;
                    logDensity[i] -= cost(d, divergence, inverse[i]) + log[i];
                }
            }
        }
    };

    // Below this deviation the closed form of a divergence has cancelled, and its series is good to ten digits.
    private static final double SMALL = 1e-3;
    // Beyond this deviation, a group's logarithm no longer cancels against the Jacobian's.
    private static final double HUGE = 1e12;

    abstract void add(Points points, int groups, double[] logDensity);

    private static double cost(double deviation, double divergence, double inverseTau) {
        return Math.abs(deviation) < HUGE ? divergence * inverseTau * inverseTau : Double.POSITIVE_INFINITY;
    }

    private static double[] inverseTau(Points points) {
        double[] inverse = points.scratch(0);
        double[] tau = points.value(1);
        for (int i = 0; i < points.size(); i++) {
            inverse[i] = 1 / tau[i];
        }
        return inverse;
    }
}
