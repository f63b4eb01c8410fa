package dev.conjugate.core.hierarchy.normal;

import dev.conjugate.core.hierarchy.UnknownScale;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.model.NormalNormal;
import dev.conjugate.core.summary.Measurements;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.apache.commons.numbers.core.Sum;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/**
 * The Normal hierarchy given tau, where it is conjugate. Values are measured from the sharpest group, in a unit near the
 * standard errors, so that neither a large offset nor the data's own unit costs digits.
 */
public final class NormalGroups {
    /** Beyond this log of tau in the unit, its square would overflow, and the likelihood has long been a power of it. */
    private static final double LARGEST_LOG = 300;

    private static final int BLOCK = 512;

    /** The law of mu given tau, in the unit. */
    public record Given(double logTau, double tauSquared, double mean, double variance) {}

    public final double origin;
    public final double unit;
    private final double logUnit;
    private final double priorMean;
    /** Infinite for a flat prior. */
    private final double priorSd;

    private final double[] values;
    /** Infinite for a group without rows. */
    private final double[] variances;

    private final int informative;
    private final double logConstant;

    public NormalGroups(NormalNormal prior, List<Measurements> groups) {
        List<Measurements> seen = groups.stream().filter(NormalGroups::informs).toList();
        Optional<Measurements> sharpest = seen.stream().min(Comparator.comparingDouble(Measurements::standardError));
        informative = seen.size();
        origin = sharpest.filter(group -> group.standardError() < prior.sd())
                .map(Measurements::mean)
                .orElse(prior.mean());
        unit = Math.scalb(
                1.0, Math.getExponent(sharpest.map(Measurements::standardError).orElse(prior.sd())));
        logUnit = Math.log(unit);
        priorMean = (prior.mean() - origin) / unit;
        priorSd = prior.sd() / unit;
        values = groups.stream()
                .mapToDouble(group -> informs(group) ? (group.mean() - origin + group.meanLow()) / unit : 0)
                .toArray();
        variances = groups.stream()
                .mapToDouble(group -> Math.pow(group.standardError() / unit, 2))
                .toArray();
        if (seen.stream().anyMatch(group -> group.standardError() > 1e60 * unit)
                || Arrays.stream(values).anyMatch(value -> Math.abs(value) > 1e60)
                || (prior.isProper() && !(Math.abs(priorMean) < 1e60 && priorSd > 1e-100))) {
            throw new IllegalArgumentException(
                    "the values, their sds and the prior of mu must be within a factor 1e60 of the smallest sd");
        }
        logConstant = seen.stream()
                .mapToDouble(group -> group.peakLogLikelihood() + Math.log(group.standardError() / unit))
                .sum();
    }

    public static boolean informs(Measurements group) {
        return group.standardError() < Double.POSITIVE_INFINITY;
    }

    /** What {@link #logLikelihood} leaves out. */
    public double logConstant() {
        return logConstant;
    }

    /** For a large tau, the likelihood falls as tau to minus this power. */
    public int decay() {
        return Double.isFinite(priorSd) ? informative : informative - 1;
    }

    /** The logs of the smallest and the largest distance in the data, between which the likelihood bends. */
    public DoubleStream logDistances() {
        double largest = DoubleStream.concat(
                        DoubleStream.concat(
                                Arrays.stream(values), Arrays.stream(variances).map(Math::sqrt)),
                        Double.isFinite(priorSd)
                                ? DoubleStream.of(priorMean, Math.min(priorSd, 1e60))
                                : DoubleStream.of())
                .filter(Double::isFinite)
                .map(Math::abs)
                .max()
                .orElse(1);
        return DoubleStream.of(logUnit, logUnit + Math.log(largest));
    }

    private double tauSquared(double logTau) {
        return Math.exp(2 * Math.min(logTau - logUnit, LARGEST_LOG));
    }

    /** The log likelihood of tau, with mu and the groups integrated out. */
    public double logLikelihood(double logTau) {
        if (informative == 0) {
            return 0;
        }
        double square = tauSquared(logTau);
        double weight = 0;
        double weighted = 0;
        for (int j = 0; j < values.length; j++) {
            double own = 1 / (variances[j] + square);
            weight += own;
            weighted += own * values[j];
        }
        double mean = weighted / weight;
        Sum deviance = Sum.create();
        double product = 1;
        for (int j = 0; j < values.length; j++) {
            double variance = variances[j] + square;
            if (variance < Double.POSITIVE_INFINITY) {
                deviance.add((values[j] - mean) * (values[j] - mean) / variance);
                // One logarithm serves many groups.
                product *= variance;
                if (product > 1e40) {
                    deviance.add(Math.log(product));
                    product = 1;
                }
            }
        }
        double error = 1 / Math.sqrt(weight);
        double spread = Math.hypot(error, priorSd);
        double ofMean = Double.isFinite(priorSd)
                ? Math.log(error / spread) - 0.5 * Math.pow((mean - priorMean) / spread, 2)
                : Math.log(error) + logUnit + Logs.HALF_LOG_2_PI;
        double beyond = Math.max(0, logTau - logUnit - LARGEST_LOG);
        return ofMean - 0.5 * deviance.add(Math.log(product)).getAsDouble() - decay() * beyond;
    }

    public Given given(double logTau) {
        double square = tauSquared(logTau);
        double precision = 1 / (priorSd * priorSd);
        double weighted = precision * priorMean;
        for (int j = 0; j < values.length; j++) {
            double own = 1 / (variances[j] + square);
            precision += own;
            weighted += own * values[j];
        }
        return new Given(logTau, square, weighted / precision, 1 / precision);
    }

    /** The weight of mu in a group's mean. */
    private static double pooling(double variance, double tauSquared) {
        return variance < Double.POSITIVE_INFINITY ? variance / (variance + tauSquared) : 1;
    }

    private double towards(int group, double mu, double tauSquared) {
        double pooling = pooling(variances[group], tauSquared);
        return pooling < 0.5
                ? values[group] + pooling * (mu - values[group])
                : mu + tauSquared / (variances[group] + tauSquared) * (values[group] - mu);
    }

    /** A group's mean given tau, from the origin. */
    public double mean(int group, Given given) {
        return unit * towards(group, given.mean, given.tauSquared);
    }

    public double sd(int group, Given given) {
        double pooling = pooling(variances[group], given.tauSquared);
        return unit * Math.sqrt(pooling * (given.tauSquared + pooling * given.variance));
    }

    /** Draws mu and the groups, given the draws of tau in column 1. */
    public void fill(UniformRandomProvider rng, double[][] columns, int count) {
        var normal = ZigguratSampler.NormalizedGaussian.of(rng);
        var block = new Block(count);
        double[] noise = new double[Math.min(count, BLOCK)];
        for (int start = 0; start < count; start += BLOCK) {
            int size = Math.min(BLOCK, count - start);
            block.condition(columns[1], start, size);
            double[] mu = block.means;
            for (int i = 0; i < size; i++) {
                mu[i] += block.sds[i] * normal.sample();
                columns[0][start + i] = origin + unit * mu[i];
            }
            for (int j = 0; j < values.length; j++) {
                for (int i = 0; i < size; i++) {
                    noise[i] = normal.sample();
                }
                double precision = 1 / variances[j];
                double value = values[j];
                double[] column = columns[j + 2];
                for (int i = 0; i < size; i++) {
                    double variance = block.squares[i] / (1 + block.squares[i] * precision);
                    noise[i] = mu[i] + variance * precision * (value - mu[i]) + Math.sqrt(variance) * noise[i];
                }
                for (int i = 0; i < size; i++) {
                    column[start + i] = origin + unit * noise[i];
                }
            }
        }
    }

    /** See {@link UnknownScale#score}. */
    public void score(double[][] draws, double[][] scores, int count) {
        var block = new Block(count);
        for (int start = 0; start < count; start += BLOCK) {
            int size = Math.min(BLOCK, count - start);
            block.condition(draws[1], start, size);
            double[] mu = draws[0];
            for (int i = 0; i < size; i++) {
                scores[0][start + i] = ((mu[start + i] - origin) / unit - block.means[i]) / block.sds[i];
            }
            for (int j = 0; j < values.length; j++) {
                double precision = 1 / variances[j];
                double value = origin + unit * values[j];
                for (int i = 0; i < size; i++) {
                    int at = start + i;
                    double variance = block.squares[i] / (1 + block.squares[i] * precision);
                    double gap = (draws[j + 2][at] - mu[at]) - variance * precision * (value - mu[at]);
                    scores[j + 2][at] = gap / (unit * Math.sqrt(variance));
                }
            }
        }
    }

    /** See {@link UnknownScale#scoreRounding}. */
    public double scoreRounding(double logTau) {
        Given given = given(logTau);
        double mu = Math.abs(origin + unit * given.mean) + unit * Math.sqrt(given.variance);
        double most = Math.ulp(mu) / Math.sqrt(given.variance);
        for (int j = 0; j < values.length; j++) {
            double pooling = pooling(variances[j], given.tauSquared);
            double rounding = Math.ulp(origin + mean(j, given)) + pooling * Math.ulp(mu);
            most = Math.max(most, rounding / Math.sqrt(pooling * given.tauSquared));
        }
        return 2 * most / unit;
    }

    /** What {@link #given} gives, for many draws of tau at once. */
    private final class Block {
        final double[] squares;
        final double[] means;
        final double[] sds;

        Block(int count) {
            squares = new double[Math.min(count, BLOCK)];
            means = new double[squares.length];
            sds = new double[squares.length];
        }

        void condition(double[] taus, int start, int size) {
            double[] precisions = sds;
            double prior = 1 / (priorSd * priorSd);
            double largest = Math.exp(LARGEST_LOG);
            for (int i = 0; i < size; i++) {
                double tau = Math.min(taus[start + i] / unit, largest);
                squares[i] = tau * tau;
                precisions[i] = prior;
                means[i] = prior * priorMean;
            }
            for (int j = 0; j < values.length; j++) {
                double variance = variances[j];
                double value = values[j];
                for (int i = 0; i < size; i++) {
                    double own = 1 / (variance + squares[i]);
                    precisions[i] += own;
                    means[i] += own * value;
                }
            }
            for (int i = 0; i < size; i++) {
                means[i] /= precisions[i];
                sds[i] = 1 / Math.sqrt(precisions[i]);
            }
        }
    }
}
