package dev.conjugate.core.hierarchy.count;

import dev.conjugate.core.math.LogitBeta;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.SaddlePoint;
import java.io.Serializable;

/**
 * All that differs between the binomial and the Poisson hierarchy. Both work on the axis y = logit p or y = log lambda,
 * where a Beta(a, b) or a Gamma(a, b) has the log density {@code a logValue(y) + b logRest(y)} and its mode at log(a / b).
 */
public enum CountFamily {
    BINOMIAL {
        @Override
        public double value(double y) {
            return Logs.logistic(y);
        }

        @Override
        public double link(double value) {
            return Logs.ratio(value, 1 - value);
        }

        @Override
        double logValue(double y) {
            return -Logs.log1pExp(-y);
        }

        @Override
        double logRest(double y) {
            return -Logs.log1pExp(y);
        }

        @Override
        double logStretch(double y) {
            return Logs.logisticSlope(y);
        }

        @Override
        LogitBeta kernel(Shapes law) {
            return new LogitBeta(law.a, law.b);
        }

        @Override
        Shapes population(double u, double concentration) {
            double odds = Math.exp(held(u));
            return new Shapes(concentration * (odds / (1 + odds)), concentration / (1 + odds));
        }

        @Override
        double size(Shapes law) {
            return law.a + law.b;
        }

        @Override
        double meanGap(Shapes law, Shapes other) {
            return (law.a / size(law) * other.b - law.b / size(law) * other.a) / size(other);
        }

        @Override
        double variance(Shapes law) {
            return mean(law) * (law.b / size(law)) / (size(law) + 1);
        }

        @Override
        double remainders(double a, double b) {
            return SaddlePoint.stirlingRemainder(a + b)
                    - SaddlePoint.stirlingRemainder(a)
                    - SaddlePoint.stirlingRemainder(b);
        }

        @Override
        double logEvidence(Shapes prior, double priorRemainders, Shapes data) {
            double inverse = 1 / (size(prior) + size(data));
            double old = size(prior) * inverse;
            double fresh = size(data) * inverse;
            double pull = (data.a * prior.b - prior.a * data.b) * inverse;
            double a = prior.a + data.a;
            double b = prior.b + data.b;
            return 0.5 * Math.log(prior.a / a / old * (prior.b / b))
                    + (priorRemainders - remainders(a, b))
                    - (deviance(prior.a, pull, old, a) + deviance(data.a, -pull, fresh, a))
                    - (deviance(prior.b, -pull, old, b) + deviance(data.b, pull, fresh, b));
        }

        @Override
        double logLikelihood(Shapes data, double y) {
            double odds = Math.exp(y);
            double failures = size(data) / (1 + odds);
            return -SaddlePoint.deviance(data.a, failures * odds) - SaddlePoint.deviance(data.b, failures);
        }
    },

    POISSON {
        @Override
        public double value(double y) {
            return Math.exp(y);
        }

        @Override
        public double link(double value) {
            return Math.log(value);
        }

        @Override
        double logValue(double y) {
            return y;
        }

        @Override
        double logRest(double y) {
            return -Math.exp(y);
        }

        @Override
        double logStretch(double y) {
            return y;
        }

        @Override
        LogitBeta kernel(Shapes law) {
            return new LogitBeta(law.a, Double.POSITIVE_INFINITY);
        }

        @Override
        Shapes population(double u, double concentration) {
            return new Shapes(concentration, concentration * value(-held(u)));
        }

        @Override
        double size(Shapes law) {
            return law.b;
        }

        @Override
        double meanGap(Shapes law, Shapes other) {
            return mean(law) - mean(other);
        }

        @Override
        double variance(Shapes law) {
            return mean(law) / law.b;
        }

        @Override
        double remainders(double a, double b) {
            return -SaddlePoint.stirlingRemainder(a);
        }

        @Override
        double logEvidence(Shapes prior, double priorRemainders, Shapes data) {
            double inverse = 1 / (prior.b + data.b);
            double old = prior.b * inverse;
            double fresh = data.b * inverse;
            double pull = data.a * old - prior.a * fresh;
            double a = prior.a + data.a;
            double peaks = data.a == 0 ? 0 : 0.5 * Math.log(prior.a / a) + (priorRemainders - remainders(a, 0));
            return peaks - (deviance(prior.a, pull, old, a) + deviance(data.a, -pull, fresh, a));
        }

        @Override
        double logLikelihood(Shapes data, double y) {
            return -SaddlePoint.deviance(data.a, data.b * value(y));
        }
    };

    /** Beyond this distance from 0, the link of mu would put a population's shapes out of the range of doubles. */
    static final double FAR = 300;

    /** The two numbers of a Beta or Gamma law, or what data adds to them: successes and failures, or count and exposure. */
    public record Shapes(double a, double b) implements Serializable {
        public static final Shapes NONE = new Shapes(0, 0);

        Shapes plus(Shapes data) {
            return new Shapes(a + data.a, b + data.b);
        }

        /** The mode of the law on the axis y. */
        double centre() {
            return Logs.ratio(a, b);
        }
    }

    public abstract double value(double y);

    /** The inverse of {@link #value}. */
    public abstract double link(double value);

    abstract double logValue(double y);

    /** The log likelihood of one failure, or of a unit of exposure without an event. */
    abstract double logRest(double y);

    /** The log of the derivative of {@link #value}. */
    abstract double logStretch(double y);

    /** The law of y less its mode. */
    abstract LogitBeta kernel(Shapes law);

    /** The law of the groups, given the link of mu and 1 / tau^2. */
    abstract Shapes population(double u, double concentration);

    /** The trials or the exposure. */
    abstract double size(Shapes law);

    /** One mean less another, also where both round to 1. */
    abstract double meanGap(Shapes law, Shapes other);

    abstract double variance(Shapes law);

    /** The Stirling remainders in the log density of y at its mode. */
    abstract double remainders(double a, double b);

    /**
     * The log evidence of a group's data, less its peak log likelihood: prior times likelihood over posterior, at the
     * posterior's mode. Every term is small, so nothing cancels at a tiny tau or with huge counts.
     */
    abstract double logEvidence(Shapes prior, double priorRemainders, Shapes data);

    /** The log likelihood at y, less its peak. */
    abstract double logLikelihood(Shapes data, double y);

    public final double mean(Shapes law) {
        return law.a / size(law);
    }

    /** Whether the values end at 1, so that the upper end mirrors the lower. */
    public final boolean isBounded() {
        return this == BINOMIAL;
    }

    /** The nearest link within {@link #FAR} of 0. */
    static double held(double u) {
        return Math.max(-FAR, Math.min(FAR, u));
    }

    /** The deviance of a count from its expected value, which is both {@code count + gap} and {@code share total}. */
    private static double deviance(double count, double gap, double share, double total) {
        if (count == 0) {
            return gap;
        }
        return Math.abs(gap) < 0.2 * count
                ? -count * Logs.log1pMinusX(gap / count)
                : gap - count * Math.log(share * (total / count));
    }
}
