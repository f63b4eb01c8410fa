package dev.conjugate.core.model;

import dev.conjugate.core.distribution.StudentT;
import dev.conjugate.core.math.Checks;
import dev.conjugate.core.math.Logs;
import dev.conjugate.core.math.Rows;
import dev.conjugate.core.math.RunningMean;
import dev.conjugate.core.summary.Moments;
import java.io.Serializable;

/** A belief about a Normal mean and precision t, proper or not: Normal(mean, variance 1 / (kappa t)) times a Gamma. */
record NormalState(double mean, double kappa, GammaState precision) implements Serializable {
    /** Flat in the mean and the log variance. The shape of -1/2 cancels the t^1/2 of the mean's density. */
    static final NormalState REFERENCE = new NormalState(0, 0, new GammaState(-0.5, 0));

    static NormalState proper(double mean, double kappa, double shape, String rateName, double rate) {
        return new NormalState(
                Checks.finite("mean", mean), Checks.positive("kappa", kappa), GammaState.proper(shape, rateName, rate));
    }

    static NormalState restore(double mean, double kappa, double shape, String rateName, double rate) {
        return new NormalState(
                Checks.finite("mean", mean),
                Checks.nonNegative("kappa", kappa),
                GammaState.restore(shape, REFERENCE.precision.shape(), rateName, rate));
    }

    boolean isProper() {
        return kappa > 0 && precision.isProper();
    }

    NormalState update(Moments data) {
        double n = (double) data.count();
        if (n == 0) {
            return this;
        }
        double pooledMean = RunningMean.pooled(mean, kappa, data.mean(), data.meanLow(), n);
        return new NormalState(pooledMean, kappa + n, precision.plus(n / 2, halfSquares(data)));
    }

    double logEvidence(Moments data) {
        return precision.logEvidenceOfErrors(data.count(), halfSquares(data))
                + 0.5 * Logs.ratio(kappa, kappa + data.count());
    }

    /** Half the squares about the data's mean, and of its distance from the prior's. */
    private double halfSquares(Moments data) {
        double distance = data.count() == 0 ? 0 : data.mean() - mean + data.meanLow();
        double weighted = kappa / (kappa + data.count()) * data.count() * distance;
        double squares = data.sumOfSquares() + Rows.keptPositive(weighted * distance, weighted);
        return Rows.keptPositive(0.5 * squares, squares);
    }

    NormalState blend(Discount discount, NormalState original) {
        double distance = mean - original.mean;
        return new NormalState(
                discount.pool(mean, kappa, original.mean, original.kappa),
                discount.blend(kappa, original.kappa),
                precision.blend(
                        discount,
                        original.precision,
                        0.5 * discount.distanceWeight(kappa, original.kappa) * distance * distance));
    }

    /** The law of mu plus an independent error whose variance is {@code errorVariance} over the precision. */
    StudentT meanPlusError(double errorVariance) {
        return precision.mixedNormal(mean, Math.hypot(1 / Math.sqrt(kappa), Math.sqrt(errorVariance)));
    }
}
