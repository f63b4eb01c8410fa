package dev.conjugate.validation.battery;

import dev.conjugate.core.distribution.Continuous;
import dev.conjugate.core.distribution.Normal;
import dev.conjugate.core.distribution.StudentT;

/** An estimate of the variance of a mean, with its degrees of freedom. */
record Variance(double value, double df) {
    /** By chance, one estimate of a variance exceeds another by this many standard errors once in a million times. */
    static final double CLEARLY = 4.75;

    /** The same for once in fifty times. */
    static final double PROBABLY = 2.05;

    static Variance known(double value) {
        return new Variance(value, Double.POSITIVE_INFINITY);
    }

    Variance atLeast(double least) {
        return value >= least ? this : new Variance(least, df);
    }

    Variance plus(double more) {
        return new Variance(value + more, df);
    }

    /** Whether it is larger by that many standard errors. The cube root of a variance is nearly Normal (Paulson 1942). */
    boolean exceeds(Variance other, double errors) {
        double root = Math.cbrt(value / other.value);
        double noise = 2 / (9 * df);
        double otherNoise = 2 / (9 * other.df);
        return root * (1 - otherNoise) - (1 - noise) > errors * Math.sqrt(noise + root * root * otherNoise);
    }

    /** The two-sided p-value of a mean that is this far from its exact value. */
    double pValue(double distance) {
        return distance == 0 ? 1 : 2 * student().survivalProbability(Math.abs(distance) / Math.sqrt(value));
    }

    /** The distance that a two-sided test at this level catches nine times in ten, allowing for the noise of the estimate. */
    double detectable(double level) {
        double critical = student().inverseSurvivalProbability(level / 2);
        return Math.sqrt(value) * (critical + 1.2816 * Math.sqrt(1 + critical * critical / (2 * df)));
    }

    private Continuous student() {
        return df > 1e9 ? Normal.of(0, 1) : StudentT.of(df, 0, 1);
    }
}
